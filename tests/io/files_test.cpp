#include <sys/stat.h>

#include <bit>
#include <cstring>
#include <random>
#include <thread>

#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/io/csv_line.h"
#include "core/io/memory.h"
#include "core/io/safetensors.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"
#include "tests/support/size_limit.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

long entriesIn(const fs::path& folder) {
  return std::distance(fs::directory_iterator(folder), fs::directory_iterator());
}

TEST(AtomicFile, OldContentsStayUntilTheCommit) {
  const TempFolder folder;
  const auto file = folder.write("a", "old");
  {
    AtomicFile abandoned(file);
    abandoned.write(std::string(1'000'000, 'x'));
    EXPECT_EQ(contentsOf(file), "old");
  }
  EXPECT_EQ(entriesIn(folder.path()), 1);
  writeFileAtomically(file, "new");
  EXPECT_EQ(contentsOf(file), "new");
}

TEST(AtomicFile, FullDiskIsAFailureThatLeavesTheOldFile) {
  const TempFolder folder;
  const auto file = folder.write("a", "old");
  std::string message;
  try {
    const FileSizeLimit limit(100);
    writeFileAtomically(file, std::string(200, 'x'));
  } catch (const InputError&) {
    message = "blamed on the input";
  } catch (const Error& error) {
    message = error.what();
  }
  EXPECT_THAT(message, HasSubstr("no room to write " + file.string()));
  EXPECT_EQ(contentsOf(file), "old");
  EXPECT_EQ(entriesIn(folder.path()), 1);
}

TEST(AtomicFile, StalePartialFilesGoAndLiveOnesStay) {
  const TempFolder folder;
  folder.write(".a.partial", "left by a writer that died");
  writeFileAtomically(folder / "a", "new");
  EXPECT_EQ(contentsOf(folder / "a"), "new");
  folder.write(".b.partial", "stale");
  AtomicFile live(folder / "c");
  removeStalePartialFiles(folder.path());
  live.commit();
  EXPECT_EQ(entriesIn(folder.path()), 2);
}

TEST(AtomicFile, ConcurrentWritersNeverMix) {
  const TempFolder folder;
  const auto write = [&](char letter) {
    for (int i = 0; i < 20; ++i) {
      writeFileAtomically(folder / "a", std::string(300'000, letter));
      const auto seen = contentsOf(folder / "a");
      EXPECT_TRUE(!seen.empty() && seen == std::string(300'000, seen[0]));
    }
  };
  const std::jthread other(write, 'x');
  write('y');
}

TEST(AtomicFile, KeepsLinksAndPermissions) {
  const TempFolder folder;
  const auto file = folder.write("a", "old");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(file, folder / "link");
  writeFileAtomically(folder / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(contentsOf(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(AtomicFile, WritesIntoAPipeWithoutReplacingIt) {
  const TempFolder folder;
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  const std::jthread writer([&] { writeFileAtomically(folder / "pipe", "through"); });
  EXPECT_EQ(contentsOf(folder / "pipe"), "through");
  EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

TEST(AtomicFile, BadPlacesAreRefusedByName) {
  const TempFolder folder;
  for (const auto& file : {folder / "missing/a", folder.path()}) {
    EXPECT_THAT(refusalOf([&] { writeFileAtomically(file, ""); }), HasSubstr(file.string() + ": "));
  }
}

TEST(Memory, FollowsTheTightestControlGroupAbove) {
  const TempFolder root;
  root.write("proc/self/cgroup", "0::/job/step\n");
  root.write("sys/fs/cgroup/job/step/memory.max", "max\n");
  root.write("sys/fs/cgroup/job/memory.max", "300000000\n");
  EXPECT_EQ(availableMemory(root.path()), 3e8);
  root.write("proc/self/cgroup", "3:cpu:/a\n4:memory:/a\n");
  root.write("sys/fs/cgroup/memory/a/memory.limit_in_bytes", "200000000\n");
  EXPECT_EQ(availableMemory(root.path()), 2e8);
}

TEST(Checksum, IsXxh128WhateverTheBlocks) {
  const TempFolder folder;
  EXPECT_EQ(checksumOfPath(folder.write("empty", "")), "99aa06d3014798d86001c324468d497f");
  const auto text = keywordReviews(20'000);
  EXPECT_EQ(checksumOfPath(folder.write("large", text)), checksumOfBytes(text));
}

TEST(Checksum, OfAFolderFollowsNamesAndBytesButNotItsPlace) {
  const TempFolder folder;
  for (const std::string copy : {"a", "b"}) {
    folder.write(copy + "/pos/1.txt", "good");
    folder.write(copy + "/neg/1.txt", "bad");
  }
  folder.write("b/.git/index", "hidden");
  const auto original = checksumOfPath(folder / "a");
  EXPECT_EQ(checksumOfPath(folder / "b/"), original);
  fs::rename(folder / "b/neg/1.txt", folder / "b/pos/2.txt");
  EXPECT_NE(checksumOfPath(folder / "b"), original);
  folder.write("a/neg/1.txt", "sad");
  EXPECT_NE(checksumOfPath(folder / "a"), original);
}

TEST(Checksum, RefusesAPipeWithoutWaiting) {
  const TempFolder folder;
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_THAT(refusalOf([&] { checksumOfPath(folder / "pipe"); }), HasSubstr("ordinary file"));
}

TEST(CsvLine, FormulasStayTextAndNumbersStayNumbers) {
  EXPECT_EQ(CsvLine().text("=1+1").text(" @x").text("-2+3").text("-1").text("a\"b\n").line(),
            "'=1+1,\"' @x\",'-2+3,-1,\"a\"\"b\n\"\n");
  EXPECT_EQ(CsvLine().number(0.1F).number(-0.1).number(NAN).integer(-3).line(), "0.1,-0.1,,-3\n");
}

const std::vector<float> floats{1.5F, -2, 3, 4, 5, 6};
const std::vector<std::int64_t> count{-7};

ArrayFile sampleArrays() {
  return {.metadata = {{"classes", "好\n\"bad\""}},
          .arrays = {{"a bytes", {ElementType::U8, {3}, std::as_bytes(std::span("ab"))}},
                     {"empty", {ElementType::F64, {0, 4}, {}}},
                     {"matrix", {ElementType::F32, {2, 3}, std::as_bytes(std::span(floats))}},
                     {"scalar", {ElementType::I64, {}, std::as_bytes(std::span(count))}}}};
}

std::string withHeader(const std::string& header, std::size_t dataBytes) {
  const auto length = std::bit_cast<std::array<char, 8>>(std::uint64_t{header.size()});
  return std::string(length.data(), 8) + header + std::string(dataBytes, '\0');
}

TEST(Safetensors, RoundTripsToEqualBytes) {
  const TempFolder folder;
  const auto original = sampleArrays();
  writeSafetensors(folder / "a", original);
  auto read = readSafetensors(folder / "a");
  verifyChecksum(folder / "a", read, true);
  read.metadata.erase("checksum");
  EXPECT_EQ(read.metadata, original.metadata);
  ASSERT_EQ(read.arrays.size(), original.arrays.size());
  for (const auto& [name, array] : original.arrays) {
    EXPECT_EQ(read.arrays.at(name).type, array.type);
    EXPECT_EQ(read.arrays.at(name).shape, array.shape);
    EXPECT_TRUE(std::ranges::equal(read.arrays.at(name).bytes, array.bytes)) << name;
  }
  writeSafetensors(folder / "b", read);
  EXPECT_EQ(contentsOf(folder / "a"), contentsOf(folder / "b"));
}

TEST(Safetensors, EveryCutIsRefused) {
  const TempFolder folder;
  writeSafetensors(folder / "a", sampleArrays());
  const auto bytes = contentsOf(folder / "a");
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    const auto file = folder.write("cut", bytes.substr(0, length));
    EXPECT_THAT(refusalOf([&] { readSafetensors(file); }),
                HasSubstr(length > 8 ? "cut off" : "not a safetensors file"));
  }
}

TEST(Safetensors, BadHeadersAreRefusedWithTheirCause) {
  const auto array = [](const std::string& name, const std::string& shape,
                        const std::string& offsets) {
    return '"' + name + R"(":{"dtype":"F32","shape":)" + shape + ",\"data_offsets\":" + offsets +
           "}";
  };
  const std::vector<std::pair<std::string, const char*>> cases{
      {array("w", "[3]", "[0,8]"), "damaged"},
      {array("w", "[-2]", "[0,8]"), "damaged"},
      {array("w", "[2.0]", "[0,8]"), "damaged"},
      {array("w", "[4611686018427387906]", "[0,8]"), "damaged"},
      {array("w", "[1]", "[4,8]"), "damaged"},
      {array("w", "[1]", "[0,4]"), "damaged"},
      {array("a", "[2]", "[0,8]") + ',' + array("b", "[1]", "[4,8]"), "damaged"},
      {array("a", "[2]", "[0,8]") + ',' + array("a", "[2]", "[0,8]"), "not a safetensors"},
      {array("w", "[1000000000]", "[0,4000000000]"), "cut off"},
      {R"("w":{"dtype":"U16","shape":[4],"data_offsets":[0,8]})", "the type U16"},
      {R"("w":{})", "damaged"},
      {R"("__metadata__":{"a":1})", "damaged"},
      {"\"w\":" + std::string(100'000, '['), "not a safetensors"}};
  const TempFolder folder;
  EXPECT_NO_THROW(
      readSafetensors(folder.write("a", withHeader('{' + array("w", "[2]", "[0,8]") + '}', 8))));
  for (const auto& [members, cause] : cases) {
    const auto file = folder.write("a", withHeader('{' + members + '}', 8));
    EXPECT_THAT(refusalOf([&] { readSafetensors(file); }), HasSubstr(cause))
        << members.substr(0, 200);
  }
}

TEST(Safetensors, AChangedByteGivesArraysThatFitTheirShapesOrARefusal) {
  const TempFolder folder;
  writeSafetensors(folder / "a", sampleArrays());
  const auto bytes = contentsOf(folder / "a");
  std::mt19937 random(1);
  int refused = 0;
  for (int trial = 0; trial < 400; ++trial) {
    auto changed = bytes;
    changed[random() % changed.size()] = "0123456789-[]{},\"\xff"[random() % 18];
    try {
      const auto contents = readSafetensors(folder.write("b", changed));
      for (const auto& [name, array] : contents.arrays) {
        std::size_t size = std::array{4, 8, 8, 1}[static_cast<int>(array.type)];
        for (const auto extent : array.shape) size *= extent;
        EXPECT_EQ(array.bytes.size(), size);
      }
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 200);
}

}  // namespace
}  // namespace attune::test
