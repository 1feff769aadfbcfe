apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: reckoner
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: reckoner
