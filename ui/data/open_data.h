#pragma once

#include <QObject>
#include <optional>

#include "core/data/data_spec.h"
#include "core/models/catalog.h"
#include "ui/common/text.h"

namespace attune::ui {

// The data that the window has open. The Data page reads it, and the other pages observe it.
class OpenData : public QObject {
  Q_OBJECT

 public:
  using QObject::QObject;

  const std::optional<DataSpec>& files() const { return files_; }  // none until they are read
  const DataProfile& profile() const { return profile_; }
  QString name() const { return files_ ? dataName(*files_) : QString(); }
  bool isLoading() const { return loading_; }

  void set(const DataSpec& files, const DataProfile& profile) {
    files_ = files;
    profile_ = profile;
    loading_ = false;
    emit changed();
  }
  void clear(bool loading) {
    files_.reset();
    loading_ = loading;
    emit changed();
  }

 signals:
  void changed();

 private:
  std::optional<DataSpec> files_;
  DataProfile profile_;
  bool loading_ = false;
};

}  // namespace attune::ui
