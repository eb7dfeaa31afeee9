title: "Finite-Time Analysis of Asynchronous Stochastic Approximation and Q-Learning"
authors: [Guannan Qu, Adam Wierman]
venue: COLT 2020
