# kubectl apply -k deploy/kubernetes, after pointing `images` at where you pushed yours.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: reckoner
labels:
  - pairs:
      app.kubernetes.io/name: reckoner
    includeSelectors: true
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  - name: reckoner
    newName: reckoner
    newTag: 0.2.0
# Your own data. The map's name holds a hash of its files, so a change rolls the pods.
configMapGenerator:
  - name: reckoner-data
    files:
      - custom.json
