#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Which files hold data, and what their names say.
namespace attune {

bool isFolder(const std::filesystem::path& path);

// A folder of files stands for those files. A folder of folders is a format of its own, and stays.
std::vector<std::filesystem::path> expandFolders(std::span<const std::filesystem::path> paths);

// The file's name without its folder and without .gz or the like.
std::filesystem::path unpackedName(const std::filesystem::path& file);

enum class Part { None, Train, Valid, Test };

struct PartName {
  Part part = Part::None;
  std::string rest;  // equal for reviews_train.csv and reviews_test.csv
};

// The part of a data set that a file's or folder's name says it is.
PartName partNamed(const std::filesystem::path& file);

// "neg" of rt-polarity.neg, and "negative" of sample.negative.txt.gz.
std::string classInName(const std::filesystem::path& file, const std::string& encoding);

// Whether that is a usual word for a class, or one of `known`.
bool namesAClass(const std::string& name, std::span<const std::string> known);

bool isReadme(const std::filesystem::path& file);  // or a licence, or their like

// The file with a label for each line of this one, such as val_labels.txt for val_text.txt.
std::optional<std::filesystem::path> labelFileBeside(const std::filesystem::path& texts);

}  // namespace attune
