# For a scrape job called "reckoner".
groups:
  - name: reckoner
    rules:
      - alert: ReckonerDown
        expr: up{job="reckoner"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: ReckonerInternalErrors
        expr: sum by (instance) (rate(reckoner_requests_total{status="500"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} answered 500, which is a bug. See its access log."

      - alert: ReckonerOverloaded
        expr: >
          sum by (instance) (rate(reckoner_requests_total{status="503", route!="/readyz"}[5m]))
            / sum by (instance) (rate(reckoner_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} turns requests away. Add replicas or cores."

      - alert: ReckonerSlow
        expr: >
          histogram_quantile(0.99,
            sum by (instance, le) (rate(reckoner_request_duration_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} takes over a second for one request in a hundred."

      - alert: ReckonerDataNotLoaded
        expr: reckoner_data_stale == 1 or reckoner_data_entries_skipped > 0
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} could not load all of its own data. Its log says why."
