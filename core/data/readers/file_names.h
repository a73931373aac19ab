#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

// What the name of a data file says.
namespace attune {

// "neg" of rt-polarity.neg, and "negative" of sample.negative.txt.gz.
std::string classInName(const std::filesystem::path& file, const std::string& encoding);

// Whether that is a usual word for a class, or one of `known`.
bool namesAClass(const std::string& name, std::span<const std::string> known);

bool isReadme(const std::filesystem::path& file);  // or a licence, or their like

// The file with a label for each line of this one, such as val_labels.txt for val_text.txt.
std::optional<std::filesystem::path> labelFileBeside(const std::filesystem::path& texts);

}  // namespace attune
