#pragma once

#include <array>

#include "core/topics/matrix.h"
#include "core/topics/spec.h"
#include "core/train/training_data.h"

namespace attune::topics {

struct Fit {
  std::vector<Topic> topics;
  std::array<Matrix, 3> vectors;  // of the training, validation and test rows
};

// `settings` come from settingsFor. Throws InputError for data that no topic model can take. Word
// vectors are slow to learn, so they are left out unless `forClassifier`.
TrainingData prepare(DataSpec files, Settings settings, bool forClassifier,
                     const RunObserver& observer, const std::stop_token& stop);

// Lists so many words for each topic. Throws Error when the model diverges.
Fit fit(const TrainingData& data, std::string_view model, std::size_t listedWords,
        const Progress& progress);

}  // namespace attune::topics
