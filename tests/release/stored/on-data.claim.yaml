title: The average nears the fit to a table
problem: {use: dataset, file: ./table.csv, formula: y ~ a, model: linear, standardize: true, sampling: reshuffle}
algorithm: {use: sgd, step: 0.1}
let: {n: 500}
checks: [{kind: bound, of: P(norm(theta_bar - theta_star) > 0.5), at_most: 0.05}]
