title: "Cooperative SGD: A Unified Framework for the Design and Analysis of Local-Update SGD Algorithms"
authors: [Jianyu Wang, Gauri Joshi]
venue: JMLR 22, 2021
