#pragma once

#include <stdexcept>

#include "core/io/message.h"

namespace attune {

// The work failed: a full disk, a run that diverged. Exit status 1.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.english()), message_(std::move(message)) {}
  template <typename... Arguments>
  explicit Error(const Phrase& phrase, const Arguments&... arguments)
      : Error(Message(phrase, arguments...)) {}

  const Message& message() const { return message_; }

 private:
  Message message_;
};

// The user can mend this: a bad file, path or setting. Exit status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

// The user asked for the work to end. Exit status 130.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

}  // namespace attune
