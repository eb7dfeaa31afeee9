title: "Further and stronger analogy between sampling and optimization: Langevin Monte Carlo and gradient descent"
authors: [Arnak S. Dalalyan]
venue: COLT 2017
