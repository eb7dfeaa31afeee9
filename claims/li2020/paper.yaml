title: "On the Convergence of FedAvg on Non-IID Data"
authors: [Xiang Li, Kaixuan Huang, Wenhao Yang, Shusen Wang, Zhihua Zhang]
venue: ICLR 2020
