recipe: default.v1
assistant_id: cinema
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier

policies:
  - name: RulePolicy
