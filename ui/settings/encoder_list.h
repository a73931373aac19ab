#pragma once

#include <QComboBox>

namespace attune::ui {

// What a run starts from: no encoder, the quick or the most accurate one, or any other.
class EncoderList : public QComboBox {
  Q_OBJECT

 public:
  EncoderList();

  void setEncoder(const std::string& name);  // as the setting has it; emits nothing

  // `recommended` is what `auto` comes to, and `times` are those of a run with it and with `best`.
  // Both may be empty.
  void describeChoices(const std::string& recommended, const QStringList& times);

 signals:
  void chosen(const std::string& name);

 private:
  void choose(int index);

  std::string name_;
};

}  // namespace attune::ui
