#include "core/topics/catalog.h"

#include "core/topics/messages.h"

namespace attune::topics {
namespace {

template <typename Kind>
const Kind& choiceOf(std::span<const Kind> choices, std::string_view id, const Phrase& refusal) {
  std::string known;
  for (const auto& choice : choices) {
    if (choice.id == id) return choice;
    known += (known.empty() ? "" : ", ") + choice.id;
  }
  throw InputError(refusal, id, known);
}

}  // namespace

std::span<const ModelChoice> modelChoices() {
  static const std::vector<ModelChoice> all{
      {{"lda", phrase("Topics", "LDA"),
        phrase("Topics", "Latent Dirichlet allocation, by variational Bayes. It suits counts.")},
       fitLda},
      {{"vae", phrase("Topics", "VAE"),
        phrase("Topics", "A variational autoencoder with a Gaussian topic vector.")},
       fitVae},
      {{"prodlda", phrase("Topics", "ProdLDA"),
        phrase("Topics",
               "An autoencoder whose topics are shares, and multiply their words' odds.")},
       fitProdLda},
      {{"avb", phrase("Topics", "AVB"),
        phrase("Topics",
               "Adversarial variational Bayes: a logistic critic, and no spectral norm.")},
       fitAvb,
       {{"lambda_on", false},
        {"topic_head", false},
        {"critic_loss", "logistic"},
        {"spectral_norm", false}}},
      {{"avbc-unsupervised", phrase("Topics", "AVBC, λ = 0"),
        phrase("Topics", "AVBC's topic model, which here never sees the labels.")},
       fitAvb,
       {{"lambda_on", false}, {"topic_head", false}}},
      {{"avbc", phrase("Topics", "AVBC, paper's λ"),
        phrase("Topics", "The labels reach the topics through AVBC's classifier, as published.")},
       fitAvbc,
       {{"lambda_on", true}, {"topic_head", false}},
       {{"lambda", 1}, {"pooling", "sum"}},
       "avbc-unsupervised"},
      {{"avbc-head", phrase("Topics", "AVBC, λ with head"),
        phrase("Topics", "The labels also reach the topics through a linear classifier on them.")},
       fitAvbc,
       {{"lambda_on", true}, {"topic_head", true}},
       {},
       "avbc-unsupervised"},
  };
  return all;
}

std::span<const Choice> inputChoices() {
  static const std::vector<Choice> all{
      {"counts", phrase("Topics", "Counts"), phrase("Topics", "How often each word occurs.")},
      {"tf", phrase("Topics", "TF"),
       phrase("Topics", "Term frequency: each word's share of the text.")},
      {"tfidf", phrase("Topics", "TF-IDF"),
       phrase("Topics", "Each word's share of the text, with rare words weighing more.")},
  };
  return all;
}

const ModelChoice& modelChoice(std::string_view id) {
  return choiceOf(modelChoices(), id, messages::unknownModel);
}

const Choice& inputChoice(std::string_view id) {
  return choiceOf(inputChoices(), id, messages::unknownInput);
}

const ProbeChoice& probeChoice(std::string_view id) {
  static const std::vector<ProbeChoice> all{{"svm", phrase("Topics", "SVM"), probeWithSvm},
                                            {"knn", phrase("Topics", "5-NN"), probeWithNeighbours},
                                            {"tree", phrase("Topics", "Tree"), probeWithTree}};
  return choiceOf(std::span(all), id, messages::unknownProbe);
}

}  // namespace attune::topics
