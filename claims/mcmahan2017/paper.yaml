title: "A Survey of Algorithms and Analysis for Adaptive Online Learning"
authors: [H. Brendan McMahan]
venue: JMLR 18, 2017
