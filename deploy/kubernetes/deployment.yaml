apiVersion: apps/v1
kind: Deployment
metadata:
  name: reckoner
spec:
  # The autoscaler sets the number of replicas.
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: reckoner
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: reckoner
      containers:
        - name: reckoner
          image: reckoner
          args:
            - serve
            - --import=/etc/reckoner
            - --metrics-listen=0.0.0.0:9090
            # For two cores. The one with no worker keeps quick requests quick.
            - --threads=2
            - --workers=1
            # Time for the endpoints to drop this pod before it stops.
            - --shutdown-delay=5
          envFrom:
            # RECKONER_DISCORD_PUBLIC_KEY and RECKONER_SLACK_SIGNING_SECRET, if you use chat.
            - secretRef:
                name: reckoner-chat
                optional: true
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9090}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
          livenessProbe:
            # The metrics port has its own thread, so a full public port does not get the pod killed.
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 10
          resources:
            requests: {cpu: 250m, memory: 64Mi}
            limits: {memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: data, mountPath: /etc/reckoner, readOnly: true}
      volumes:
        - name: data
          configMap:
            name: reckoner-data
