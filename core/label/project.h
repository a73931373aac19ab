#pragma once

#include "core/label/label_log.h"
#include "core/label/labelling.h"

namespace attune {

struct NewProject {
  std::vector<std::filesystem::path> files;
  ReadOptions options;
  std::string encoder;  // a name, a folder, auto, or empty for none
  std::vector<std::string> classes;
  std::uint64_t seed = 1;
};

// A folder in which a person labels the texts of some files. It never changes those files, and
// takes in what has changed in them whenever it is opened. Failures throw InputError.
class LabelProject {
 public:
  // `needsEncoder` is called before anything is written. Returns what was worked out.
  static std::vector<Message> create(
      const std::filesystem::path& folder, const NewProject& wanted,
      const std::function<void(const std::string&)>& needsEncoder = {},
      const Progress& progress = {});
  LabelProject(std::filesystem::path folder, LabelLog::Access access,
               const Progress& progress = {});

  const std::filesystem::path& folder() const { return folder_; }
  const ProjectHeader& header() const { return log_.header(); }
  const LabelBook& book() const { return log_.book(); }
  const std::shared_ptr<const ProjectRows>& rows() const { return rows_; }
  const std::vector<Message>& warnings() const { return warnings_; }
  TextStatus statusOf(std::size_t text) const { return book().statusOf(rows_->keys[text]); }
  Labelling labelling() const;

  void addFile(const std::filesystem::path& file, const ReadOptions& options,
               const Progress& progress = {});
  void record(std::vector<LabelEvent> events);

  LabelEvent eventOn(LabelEvent::Kind kind, std::span<const std::size_t> texts) const;
  // Without `labels`, the person is unsure. A name that no class has makes one.
  LabelEvent labelEvent(std::span<const std::size_t> texts,
                        std::optional<std::vector<std::string>> labels) const;

 private:
  void readFiles(const Progress& progress);
  std::vector<LabelEvent> editedTexts(const ProjectRows& rows) const;
  std::vector<LabelEvent> changedFileLabels(const ProjectRows& rows) const;

  std::filesystem::path folder_;
  LabelLog log_;
  std::shared_ptr<const ProjectRows> rows_;
  std::vector<Message> warnings_;
};

}  // namespace attune
