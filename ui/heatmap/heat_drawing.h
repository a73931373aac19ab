#pragma once

#include <map>

#include "core/predict/predictor.h"
#include "ui/charts/drawing.h"
#include "ui/common/wording.h"

namespace attune::ui {

// One heatmap on paper, with the words around it. Any part may be empty.
struct HeatBlock {
  Wording heading;  // in bold
  Wording caption;
  Prediction prediction;
  std::map<int, std::string> removed;  // as for Heatmap::setPrediction
};

// The blocks one beneath the other, wrapped to the width, over one legend. Its choices are their
// rows. `towards` is the class that signed rows speak for, if it is the same in all.
Drawing heatDrawing(const QString& name, const std::vector<HeatBlock>& blocks,
                    const QString& towards = {});

}  // namespace attune::ui
