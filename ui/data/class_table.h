#pragma once

#include <QTableWidget>
#include <map>

#include "core/data/interpretation/dataset.h"

namespace attune::ui {

// The labels of the training files with their counts. Each can be dropped, renamed, or merged
// with another by taking its name.
class ClassTable : public QTableWidget {
  Q_OBJECT

 public:
  using ClassMap = std::map<std::string, std::string>;

  ClassTable();
  void setLabels(
      const std::vector<LabelCount>& labels, const ClassMap& map,
      std::size_t texts = 0);  // where a text has several labels, the shares are of these

 signals:
  void mapChanged(const ClassMap& map);

 private:
  void readEdit(int row);

  std::vector<LabelCount> labels_;
  ClassMap map_;
  std::size_t texts_ = 0;
  bool filling_ = false;
};

}  // namespace attune::ui
