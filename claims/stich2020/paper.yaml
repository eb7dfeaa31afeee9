title: "The Error-Feedback Framework: Better Rates for SGD with Delayed Gradients and Compressed Updates"
authors: [Sebastian U. Stich, Sai Praneeth Karimireddy]
venue: JMLR 21, 2020
