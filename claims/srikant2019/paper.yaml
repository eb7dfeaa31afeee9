title: "Finite-Time Error Bounds For Linear Stochastic Approximation and TD Learning"
authors: [R. Srikant, Lei Ying]
venue: COLT 2019
