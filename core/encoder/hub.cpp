#include "core/encoder/hub.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <regex>
#include <thread>

#include "core/encoder/catalogue.h"
#include "core/encoder/http.h"
#include "core/encoder/hub_hash.h"
#include "core/encoder/messages.h"
#include "core/encoder/piece_tokenizer.h"
#include "core/encoder/shape.h"
#include "core/encoder/state_cache.h"
#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/text/unicode.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr const char* kConfigFile = "config.json";
constexpr const char* kOptionsFile = "tokenizer_config.json";
constexpr const char* kWeightsFile = "model.safetensors";
constexpr std::array kVocabularyFiles{"sentencepiece.bpe.model", "vocab.txt", "tokenizer.json"};
constexpr const char* kAddedTokensFile = "added_tokens.json";
constexpr const char* kReceiptFile = "attune-download.json";

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool isFolder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string flattened(const std::string& hubName) {
  return std::regex_replace(hubName, std::regex("/"), "--");
}

fs::path downloadOf(const std::string& hubName) {
  return cacheFolder() / "encoders" / flattened(hubName);
}

std::optional<fs::path> inHuggingFaceCache(const std::string& hubName) {
  fs::path cache = variable("HF_HUB_CACHE");
  if (cache.empty()) {
    const fs::path home = variable("HF_HOME");
    cache = (home.empty() ? cacheFolder().replace_filename("huggingface") : home) / "hub";
  }
  const auto repository = cache / ("models--" + flattened(hubName));
  const auto* entry = catalogueEntry(hubName);
  if (entry == nullptr && !isFile(repository / "refs/main")) return {};
  const auto folder =
      repository / "snapshots" /
      (entry != nullptr ? entry->commit
                        : std::string(trim(readSmallFile(repository / "refs/main"))));
  const auto has = [&](const std::string& name) { return isFile(folder / name); };
  const bool whole = entry != nullptr ? std::ranges::all_of(entry->files, has, &CatalogueFile::name)
                                      : has(kConfigFile) && has(kWeightsFile) &&
                                            std::ranges::any_of(kVocabularyFiles, has);
  return whole ? std::optional(folder) : std::nullopt;
}

// A download is held to its receipt, which is quicker to check than the Hub's hashes.
bool isWhole(const std::string& hubName, const fs::path& folder, const Progress& progress) {
  try {
    if (folder == downloadOf(hubName)) {
      const auto files = readJsonObject(folder / kReceiptFile)["xxh128"];
      return files.is_object() && std::ranges::all_of(files.items(), [&](const auto& file) {
               return file.value() == checksumOfPath(folder / file.key(), {.stop = progress.stop});
             });
    }
    const auto* entry = catalogueEntry(hubName);
    return entry == nullptr || std::ranges::all_of(entry->files, [&](const CatalogueFile& file) {
             return hasHubHash(folder / file.name, file.sha256, progress);
           });
  } catch (const InputError&) {
    return false;
  }
}

// It holds a link to each encoder's folder of that last name.
fs::path linksToFolders(const std::string& lastName) {
  return cacheFolder() / "folders" / checksumOfBytes(lastName);
}

void noteFolder(const fs::path& folder) {
  std::error_code ignored;  // the work at hand does not depend on the note
  const auto links = linksToFolders(folder.filename());
  fs::create_directories(links, ignored);
  fs::create_directory_symlink(folder, links / checksumOfBytes(folder.string()), ignored);
}

// Only one program at a time fills a folder.
File takeTurn(const fs::path& folder, const Progress& progress) {
  makeFolders(folder.parent_path());
  auto lock = File::toWrite(folder.parent_path() / ".lock");
  while (lock.lock(false) == EAGAIN) {
    progress.throwIfCancelled();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  return lock;
}

fs::path unfinished(const fs::path& folder) {
  return folder.parent_path() / ('.' + folder.filename().string() + ".partial");
}

std::string wholeAddress(std::string endpoint) {
  endpoint = std::string(trim(endpoint));
  while (endpoint.ends_with('/')) endpoint.pop_back();
  return endpoint.find("://") == std::string::npos ? "https://" + endpoint : endpoint;
}

class Download {
 public:
  Download(std::string hubName, std::string endpoint, const Progress& progress)
      : name_(std::move(hubName)),
        endpoint_(std::move(endpoint)),
        entry_(catalogueEntry(name_)),
        revision_(entry_ != nullptr ? entry_->commit : "main"),
        folder_(unfinished(downloadOf(name_))),
        progress_(progress) {}

  void run() {
    try {
      makeFolders(folder_);
      if (entry_ == nullptr) {
        getWhatIsThere();
      } else {
        for (const auto& file : entry_->files) get(file.name, file.sha256);
      }
      const nlohmann::json receipt{{"format", 1}, {"commit", revision_}, {"xxh128", checksums_}};
      writeFileAtomically(folder_ / kReceiptFile, receipt.dump(1));
    } catch (const Error& error) {
      // The next try goes on from what has arrived, unless no try can succeed.
      const auto& cause = error.message();
      std::error_code ignored;
      fs::remove(folder_, ignored);  // if it is empty
      if (cause.is(messages::encoderIsPickle) || cause.is(messages::encoderIsSharded) ||
          cause.is(messages::encoderKindUnknown) || cause.is(messages::downloadTooLarge))
        fs::remove_all(folder_, ignored);
      throw;
    }
    fs::remove_all(downloadOf(name_));
    fs::rename(folder_, downloadOf(name_));
  }

 private:
  // A mirror that was typed into the window does not get the token.
  HubReply request(const std::string& name, const fs::path& file, const Progress& progress) const {
    const bool trusted = endpoint_ == wholeAddress(defaultHubEndpoint());
    return httpGet(urlOf(name), file, progress,
                   trusted ? std::string(trim(variable("HF_TOKEN"))) : "");
  }

  std::string urlOf(const std::string& file) const {
    return fmt::format("{}/{}/resolve/{}/{}", endpoint_, name_, revision_, file);
  }

  void getWhatIsThere() {
    get(kConfigFile);
    readTransformerConfig(folder_ / kConfigFile, name_);  // before the weights' long download
    get(kOptionsFile);
    const bool listed = get("sentencepiece.bpe.model") || get("vocab.txt");
    if (!get("tokenizer.json")) {
      if (!listed) throw InputError(messages::encoderFileMissing, name_, "tokenizer.json");
      get(kAddedTokensFile);
    }
    PieceTokenizer::ofFolder(folder_, "", 0);  // likewise
    get(kWeightsFile);
  }

  // False for a file that the encoder may lack, and does.
  bool get(const std::string& name, const std::string& pinnedHash = {}) {
    const auto file = folder_ / name;
    const bool isHere = !pinnedHash.empty() && isFile(file) &&
                        hasHubHash(file, pinnedHash, {.stop = progress_.stop});
    if (!isHere && !fetch(name, pinnedHash)) return false;
    checksums_[name] = checksumOfPath(file, {.stop = progress_.stop});
    return true;
  }

  bool fetch(const std::string& name, const std::string& pinnedHash) {
    constexpr long kBadRange = 416;
    const auto url = urlOf(name);
    // Only the weights are worth resuming. Another file replaces its earlier copy once it is
    // verified.
    const bool isLarge = name == kWeightsFile;
    const auto file = folder_ / (isLarge ? name : ".arriving");
    if (!isLarge) fs::remove(file);
    const bool resumes = isFile(file);
    auto reply = request(name, file, isLarge ? progress_ : Progress{.stop = progress_.stop});
    if (!reply.isOk() && !(resumes && reply.status == kBadRange)) {  // then it may be whole
      if (reply.gated) throw InputError(messages::hubGated, name_);
      checkMayLack(name, reply.status);
      fs::remove(folder_ / name);
      return false;
    }
    // Some mirrors tell a file's hash only when they are asked about it.
    if (pinnedHash.empty() && reply.hash.empty())
      reply = request(name, {}, {.stop = progress_.stop});
    const auto& hash = pinnedHash.empty() ? reply.hash : pinnedHash;
    if (hash.empty()) throw Error(messages::downloadUnverifiable, url);
    if (!hasHubHash(file, hash, progress_)) {
      fs::remove(file);
      if (resumes) return fetch(name, pinnedHash);  // the earlier part may have been at fault
      throw Error(messages::downloadAltered, url);
    }
    if (revision_ == "main" && !reply.commit.empty()) revision_ = reply.commit;
    fs::rename(file, folder_ / name);
    return true;
  }

  void checkMayLack(const std::string& name, long status) const {
    // The Hub answers 401 for a name that it does not know.
    const bool mayBeMisspelt = entry_ == nullptr && fs::is_empty(folder_);
    if (status == 403 || (status == 401 && !mayBeMisspelt))
      throw Error(messages::downloadDenied, urlOf(name), status);
    if (status != 401 && status != 404)
      throw Error(messages::hubUnreachable, urlOf(name), fmt::format("HTTP {}", status));
    if (entry_ != nullptr || name == kConfigFile)
      throw InputError(messages::hubRefused, name_, endpoint_, status);
    if (name != kWeightsFile) return;
    for (const auto& [other, cause] :
         {std::pair("model.safetensors.index.json", messages::encoderIsSharded),
          {"pytorch_model.bin", messages::encoderIsPickle}}) {
      const auto reply = request(other, {}, progress_);
      if (reply.isOk()) throw InputError(cause, name_, commandToConvert(name_));
      if (reply.status == 403) throw Error(messages::downloadDenied, urlOf(other), reply.status);
    }
    throw InputError(messages::encoderFileMissing, name_, kWeightsFile);
  }

  std::string name_;
  std::string endpoint_;
  const CatalogueEntry* entry_;
  std::string revision_;
  fs::path folder_;
  const Progress& progress_;
  std::map<std::string, std::string> checksums_;
};

}  // namespace

std::string fullEncoderName(const std::string& name) {
  if (isFolder(name)) return fs::canonical(name);
  if (name.starts_with('/') && !isFile(name))
    throw InputError(messages::encoderFolderMissing, name);
  if (const auto* entry = catalogueEntry(name)) return entry->name;
  static const std::regex hubName(R"(\w[\w.-]*(/\w[\w.-]*)?)");
  if (name.size() > 200 || isEncoderChoice(name) || !std::regex_match(name, hubName) ||
      isFile(name))
    throw InputError(messages::encoderNameWrong, name);
  return name;
}

std::optional<fs::path> findEncoder(const std::string& name) {
  auto full = fullEncoderName(name);
  if (full.starts_with('/')) return full;
  return isFolder(downloadOf(full)) ? downloadOf(full) : inHuggingFaceCache(full);
}

bool isDownloaded(const std::string& hubName) {
  return isFolder(downloadOf(hubName)) || inHuggingFaceCache(hubName);
}

fs::path locateEncoder(const std::string& name, const Progress& progress) {
  const auto full = fullEncoderName(name);
  const auto folder = findEncoder(full);
  if (!folder) throw InputError(messages::encoderNotHere, full);
  if (*folder != full && !isWhole(full, *folder, progress))
    throw InputError(messages::encoderCopyDamaged, *folder, full);
  if (*folder == full) noteFolder(*folder);
  return *folder;
}

std::vector<fs::path> foldersLocatedBefore(const std::string& lastName) {
  std::vector<fs::path> folders;
  std::error_code ignored;
  for (const auto& link : fs::directory_iterator(linksToFolders(lastName), ignored)) {
    if (isFolder(link)) folders.push_back(fs::canonical(link));
  }
  return folders;
}

std::string defaultHubEndpoint() {
  const auto chosen = variable("HF_ENDPOINT");
  return chosen.empty() ? "https://huggingface.co" : chosen;
}

fs::path fetchEncoder(const std::string& name, const Progress& progress, std::string endpoint) {
  const auto full = fullEncoderName(name);
  const auto whole = [&]() -> std::optional<fs::path> {
    auto folder = findEncoder(full);
    if (folder && *folder != full && !isWhole(full, *folder, progress)) folder.reset();
    return folder;
  };
  if (const auto folder = whole()) return *folder;
  const auto offline = foldedForm(variable("HF_HUB_OFFLINE"));
  if (offline == "1" || offline == "true" || offline == "yes" || offline == "on")
    throw InputError(messages::hubOffline, full);
  const auto turn = takeTurn(downloadOf(full), progress);
  if (const auto folder = whole()) return *folder;

  Download(full, wholeAddress(std::move(endpoint)), progress).run();
  return downloadOf(full);
}

fs::path keepEncoderIn(const fs::path& shared, const std::string& name, const Progress& progress,
                       const std::string& source) {
  constexpr std::size_t kBlockBytes = 1U << 20U;
  auto to = shared / encoderFolderName(name);
  if (isFolder(to)) return to;
  const auto from = locateEncoder(source.empty() ? name : source, progress);
  const auto turn = takeTurn(to, progress);
  if (isFolder(to)) return to;
  std::vector<const char*> names{kConfigFile, kOptionsFile, kWeightsFile, kAddedTokensFile};
  names.insert(names.end(), kVocabularyFiles.begin(), kVocabularyFiles.end());
  try {
    makeFolders(unfinished(to));
    for (const auto* name : names) {
      if (!isFile(from / name)) continue;
      const auto input = File::toRead(from / name);
      AtomicFile output(unfinished(to) / name);
      for (std::uint64_t at = 0; at < input.size(); at += kBlockBytes) {
        progress.throwIfCancelled();
        output.write(input.read(at, kBlockBytes));
      }
      output.commit();
    }
    // The copy's path may no longer tell that it is an e5.
    writeFileAtomically(unfinished(to) / kPrefixFile, prefixFor(from));
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(unfinished(to), ignored);
    throw;
  }
  fs::rename(unfinished(to), to);
  return to;
}

std::string encoderFolderName(const std::string& name) {
  const auto* entry = catalogueEntry(name);
  const auto& full = entry != nullptr ? entry->name : name;
  const auto last = fs::path(full).filename().string().substr(0, 60);
  return std::regex_replace(last, std::regex(R"([^\w-])"), "_") + '-' +
         checksumOfBytes(full).substr(0, 8);
}

}  // namespace attune
