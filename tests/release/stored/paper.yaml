title: Notes on a bowl
authors: The sgdcheck project
venue: Stored by release 0.1.0
url: https://example.org/bowl
let:
  stationary_variance(g): g / (2 - g)
not_checked:
  - {source: Remark 9, reason: It is about running time.}
