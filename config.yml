recipe: default.v1
assistant_id: catrec
language: en

pipeline:
  # Its option `model` names a model folder; without it, the shipped model is used.
  - name: catrec_component.plugin.reader.CatRecReader

policies:
  - name: RulePolicy
  - name: catrec_component.plugin.policy.CatRecPolicy
