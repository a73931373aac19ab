#pragma once

#include <QString>
#include <concepts>
#include <functional>

namespace attune::ui {

// Text of a figure, which may be exported in another language than the window's. Made from a
// function, it can be said again; made from a string, as users' own names are, it stays as it is.
class Wording : public QString {
 public:
  Wording() = default;
  Wording(const QString& verbatim) : QString(verbatim) {}
  Wording(const char* verbatim) : QString(verbatim) {}
  template <std::invocable Say>
  Wording(Say say) : QString(say()), say_(std::move(say)) {}  // it must capture only values

  QString retold() const { return say_ ? say_() : QString(*this); }  // in the present language
  void retell() { QString::operator=(retold()); }

 private:
  std::function<QString()> say_;
};

}  // namespace attune::ui
