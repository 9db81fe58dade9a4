recipe: default.v1
assistant_id: shop
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier

policies:
  - name: RulePolicy
