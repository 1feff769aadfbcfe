# For `promtool test rules`: first, on "bad" every alert fires, and on "good" none does.
rule_files: [../../deploy/prometheus/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="reckoner",instance="bad"}', values: 0x20}
      - {series: 'up{job="reckoner",instance="good"}', values: 1x20}
      - {series: 'reckoner_requests_total{instance="bad",route="/v1/batch",status="500"}', values: 0+1x20}
      - {series: 'reckoner_requests_total{instance="bad",route="/v1/batch",status="503"}', values: 0+9x20}
      - {series: 'reckoner_requests_total{instance="good",route="/v1/batch",status="200"}', values: 0+9x20}
      - {series: 'reckoner_requests_total{instance="good",route="/readyz",status="503"}', values: 0+9x20}
      - {series: 'reckoner_request_duration_seconds_bucket{instance="bad",le="1"}', values: 0+5x20}
      - {series: 'reckoner_request_duration_seconds_bucket{instance="bad",le="5"}', values: 0+9x20}
      - {series: 'reckoner_request_duration_seconds_bucket{instance="bad",le="+Inf"}', values: 0+9x20}
      - {series: 'reckoner_request_duration_seconds_bucket{instance="good",le="1"}', values: 0+9x20}
      - {series: 'reckoner_request_duration_seconds_bucket{instance="good",le="+Inf"}', values: 0+9x20}
      - {series: 'reckoner_data_stale{instance="bad"}', values: 1x20}
      - {series: 'reckoner_data_stale{instance="good"}', values: 0x20}
      - {series: 'reckoner_log_lines_dropped_total{instance="bad"}', values: 0+5x20}
      - {series: 'reckoner_log_lines_dropped_total{instance="good"}', values: 0x20}
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{instance="bad"}', value: 6}

  - name: the first 500 of all
    interval: 1m
    input_series:
      - {series: 'reckoner_requests_total{instance="bad",status="500"}', values: 0x5 1x5}
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="ReckonerInternalErrors"})
        eval_time: 8m
        exp_samples:
          - {labels: '{instance="bad"}', value: 1}

  - name: targets of jobs with other names
    interval: 1m
    input_series:
      - {series: 'up{job="kubernetes-pods",app_kubernetes_io_name="reckoner",instance="pod"}', values: 0x20}
      - {series: 'up{job="games",instance="host"}', values: 1x5 0x14}
      - {series: 'reckoner_build_info{job="games",instance="host"}', values: 1x5 stale}
      - {series: 'up{job="games",instance="another-program"}', values: 0x20}
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{instance="pod"}', value: 1}
          - {labels: '{instance="host"}', value: 1}

  - name: the targets vanish
    interval: 1m
    input_series:
      - {series: 'up{job="reckoner",instance="gone"}', values: 1x5 stale}
    alert_rule_test:
      - {alertname: ReckonerDown, eval_time: 5m, exp_alerts: []}
      - alertname: ReckonerDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Reckoner has no target, and does not answer."}
