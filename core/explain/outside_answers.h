#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/data/interpretation/dataset.h"

// What a model outside Attune answered: a table with the columns text and predicted_label.
namespace attune {

// By its ending, where a model might be given instead.
bool isPredictionsFile(const std::filesystem::path& file);

// The file's answer to each of the rows, as indexes into `classes`. They are matched by text, and
// equal texts in the order of their files. Throws InputError, and names them, for missing rows,
// surplus rows, and labels that are no class.
std::vector<LabelSet> readOutsideAnswers(const std::filesystem::path& file, const Examples& rows,
                                         std::span<const std::string> classes);

// How many of the rows have their text in the file.
std::size_t countAnswered(const std::filesystem::path& file, const Examples& rows);

}  // namespace attune
