#pragma once

#include <QComboBox>

namespace attune::ui {

// What a run starts from: no encoder, the recommended one, another tested one, or a folder.
class EncoderList : public QComboBox {
  Q_OBJECT

 public:
  EncoderList();

  void setEncoder(const std::string& name);      // as the setting has it; emits nothing
  void setRecommended(const std::string& name);  // what `auto` comes to; empty without data

 signals:
  void chosen(const std::string& name);

 private:
  void choose(int index);

  std::string name_;
};

}  // namespace attune::ui
