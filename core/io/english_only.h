#pragma once

namespace attune {

// While one lives, the calling thread's phrases stay English. Files that are stored are written
// under one, so that they do not depend on the language of whoever made them.
class EnglishOnly {
 public:
  EnglishOnly();
  ~EnglishOnly();
  EnglishOnly(const EnglishOnly&) = delete;
  EnglishOnly& operator=(const EnglishOnly&) = delete;
};

}  // namespace attune
