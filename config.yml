recipe: default.v1
assistant_id: catrec
language: en

pipeline:
  # Add `model: FOLDER` under this name to use another model than the shipped one.
  - name: catrec_component.plugin.reader.CatRecReader

policies:
  - name: RulePolicy
  - name: catrec_component.plugin.policy.CatRecPolicy
