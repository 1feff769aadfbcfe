# A replica is known by a job called "reckoner", by the label of its pod, or by its own metrics.
groups:
  - name: reckoner
    rules:
      - alert: ReckonerDown
        expr: >
          (
            up{job="reckoner"} or up{app_kubernetes_io_name="reckoner"}
              or (up and on (job, instance) last_over_time(reckoner_build_info[1d]))
          ) == 0
            or absent(
              up{job="reckoner"} or up{app_kubernetes_io_name="reckoner"} or reckoner_build_info
            )
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: '{{ or $labels.instance "Reckoner has no target, and" }} does not answer.'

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

      - alert: ReckonerLogDropped
        expr: increase(reckoner_log_lines_dropped_total[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} drops lines of its log, as nothing reads them in time."
