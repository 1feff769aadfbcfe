# For `promtool test rules`: on "bad" every alert fires, and on "good" none does.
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
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{instance="bad"}', value: 5}
