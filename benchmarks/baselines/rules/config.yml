# The least that a Rasa bot can be.
recipe: default.v1
assistant_id: rules
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier
policies:
  - name: RulePolicy
