apiVersion: v1
kind: Service
metadata:
  name: reckoner
spec:
  ports:
    - {name: http, port: 80, targetPort: http}
