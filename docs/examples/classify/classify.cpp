#include <attune/classifier.h>

#include <iostream>

int main(int argc, char** argv) {
  const attune::Classifier classifier(argc > 1 ? argv[1] : "model.safetensors");
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << classifier.classify(line).label << '\n';
  }
}
