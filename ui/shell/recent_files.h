#pragma once

#include <QList>
#include <QString>
#include <optional>

#include "core/data/data_spec.h"

namespace attune::ui {

// Something that was opened lately. Data is remembered with all its files and the way to read them.
struct RecentFile {
  std::filesystem::path path;
  std::optional<DataSpec> data;  // empty for a model
};

QList<RecentFile> recentFiles();  // the latest first
void rememberRecent(const RecentFile& file);
void forgetRecentFiles();

}  // namespace attune::ui
