#pragma once

#include "core/predict/predictor.h"

class QWidget;

namespace attune::ui {

// Opens a list of the training words that anyone can read in the model's file.
void showReadableWords(const Predictor& model, QWidget* parent);

}  // namespace attune::ui
