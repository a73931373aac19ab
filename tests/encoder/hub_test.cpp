#include "core/encoder/hub.h"

#include "tests/encoder/fixture.h"
#include "tests/support/mock_hub.h"
#include "tests/support/size_limit.h"

namespace attune::test {
namespace {

using testing::HasSubstr;
using Fault = MockHub::Fault;

class Downloads : public WithTinyEncoder {
 protected:
  static constexpr const char* kName = "tests/Tiny";

  std::string failureOf(const std::string& name = kName, const Progress& progress = {}) const {
    try {
      fetchEncoder(name, progress, hub.endpoint() + '/');
    } catch (const Error& error) {
      EXPECT_FALSE(findEncoder(name));
      return error.what();
    }
    return "(downloaded)";
  }

  void expectWholeDownload() const {
    ASSERT_EQ(failureOf(), "(downloaded)");
    EXPECT_EQ(FrozenEncoder::ofFolder(locateEncoder(kName), {})->checksum(),
              FrozenEncoder::ofFolder(tiny, {})->checksum());
  }

  bool leftNoFile() const {
    return std::ranges::all_of(
        std::filesystem::recursive_directory_iterator(folder / "cache"),
        [](auto& entry) { return entry.is_directory() || entry.file_size() == 0; });
  }

  std::filesystem::path partial = folder / "cache/attune/encoders/.tests--Tiny.partial";
  MockHub hub{tiny};
};

TEST_F(Downloads, OneIsMadeOnceAndFromOneCommit) {
  EXPECT_THAT(refusalOf([] { locateEncoder(kName); }), HasSubstr("encoders get tests/Tiny"));
  expectWholeDownload();
  const auto requests = hub.requests();
  EXPECT_THAT(requests.at(0), HasSubstr("/tests/Tiny/resolve/main/config.json"));
  EXPECT_THAT(requests.at(1), HasSubstr("/resolve/cccc"));
  expectWholeDownload();
  EXPECT_EQ(hub.requests(), requests);
}

TEST_F(Downloads, ACutOneGoesOnWhereItStopped) {
  for (const auto then : {Fault::None, Fault::IgnoresRange}) {
    std::filesystem::remove_all(folder / "cache");
    hub.fault = Fault::CutsWeights;
    EXPECT_THAT(failureOf(), HasSubstr("goes on where it stopped"));
    hub.fault = then;
    expectWholeDownload();
    EXPECT_THAT(hub.requests().back(), HasSubstr("Range: bytes="));
  }
}

TEST_F(Downloads, AFullDiskKeepsWhatHasArrived) {
  {
    const FileSizeLimit full(10'000);
    EXPECT_THAT(failureOf(), HasSubstr("no room to write"));
  }
  expectWholeDownload();
  EXPECT_THAT(hub.requests().back(), HasSubstr("Range: bytes=10000-"));
}

TEST_F(Downloads, NoAnswerOfTheNetworkCostsWhatHasArrived) {
  const std::string page = "\n<!DOCTYPE html><title>Guest network</title>" + std::string(99, ' ');
  hub.fault = Fault::CutsWeights;
  failureOf();
  hub.fault = Fault::None;
  const auto arrived = contentsOf(partial / "model.safetensors");
  const auto expectKept = [&](const char* part, int status, const std::string& body,
                              const char* cause) {
    SCOPED_TRACE(part + (' ' + std::to_string(status)));
    hub.intercept(part, status, body);
    EXPECT_THAT(failureOf(), HasSubstr(cause));
    EXPECT_TRUE(contentsOf(partial / "model.safetensors") == arrived);
    EXPECT_EQ(contentsOf(partial / "config.json"), contentsOf(tiny / "config.json"));
  };
  for (const char* part : {"/", "tokenizer_config", "vocab.txt", "/store/"}) {
    expectKept(part, 401, page, "was denied (HTTP 401)");
    expectKept(part, 403, page, "was denied (HTTP 403)");
    expectKept(part, 200, page, "login page");
    expectKept(part, 503, page, "HTTP 503");
  }
  expectKept("/store/", 200, R"({"error": "log in"})", "login page");
  expectKept("/store/", 200, "", "login page");
  expectKept("/store/", 404, "", "has no model.safetensors");
  expectKept("/", 200, "Log in first.", "without a checksum");
  expectKept("/", 404, "", "no public model");
  hub.intercept("", 0);
  expectWholeDownload();
  EXPECT_THAT(hub.requests().back(), HasSubstr("bytes=" + std::to_string(arrived.size()) + '-'));
}

TEST_F(Downloads, WeightsThatHadAllArrivedAreNotFetchedAgain) {
  create_directories(partial);
  copy_file(tiny / "model.safetensors", partial / "model.safetensors");
  expectWholeDownload();
  EXPECT_THAT(hub.requests().back(), HasSubstr("Range: bytes="));
}

TEST_F(Downloads, ACancelledOneIsNoEncoder) {
  const std::stop_source stop;
  const Progress cancelling{[&](double) { stop.request_stop(); }, stop.get_token()};
  EXPECT_THROW(fetchEncoder(kName, cancelling, hub.endpoint()), Cancelled);
  EXPECT_FALSE(findEncoder(kName));
  expectWholeDownload();
}

TEST_F(Downloads, WhatCannotBeVerifiedIsNotKept) {
  hub.fault = Fault::AltersWeights;
  EXPECT_THAT(failureOf(), HasSubstr("other contents than its checksum"));
  hub.fault = Fault::GivesNoHash;
  EXPECT_THAT(failureOf(), HasSubstr("without a checksum"));
  hub.fault = Fault::None;  // the catalogue's own hashes count, whatever a mirror says
  EXPECT_THAT(failureOf("e5-small-v2"), HasSubstr("other contents than its checksum"));
  EXPECT_FALSE(exists(partial / "model.safetensors"));
  hub.fault = Fault::HashOnlyInHead;
  expectWholeDownload();
}

TEST_F(Downloads, EachFailureNamesItsCause) {
  EXPECT_THAT(failureOf("lost/model"), HasSubstr("no public model of that name"));
  EXPECT_THAT(refusalOf([] { findEncoder("../no/such folder"); }), HasSubstr("neither a folder"));
  std::filesystem::rename(tiny / "model.safetensors", tiny / "pytorch_model.bin");
  EXPECT_THAT(failureOf(), HasSubstr("pickle"));
  hub.close();
  EXPECT_THAT(failureOf(), HasSubstr("Check the network"));
  EXPECT_TRUE(leftNoFile());
}

TEST_F(Downloads, AGatedOrShardedOneSaysSo) {
  hub.intercept("config.json", 401, "", "X-Error-Code: GatedRepo\r\n");
  EXPECT_THAT(failureOf(), HasSubstr("is gated"));
  hub.intercept("", 0);
  std::filesystem::rename(tiny / "model.safetensors", tiny / "model.safetensors.index.json");
  EXPECT_THAT(failureOf(), HasSubstr("several files"));
}

TEST_F(Downloads, TheTokenGoesToTheHubAndToNoOtherServer) {
  const Environment token{{"HF_TOKEN", "hf_secret"}};
  const auto withToken = testing::Contains(HasSubstr("Authorization: Bearer hf_secret"));
  failureOf("lost/model");  // as through a mirror that was typed into the window
  EXPECT_THAT(hub.requests(), testing::Not(withToken));

  const Environment endpoint{{"HF_ENDPOINT", hub.endpoint()}};
  MockHub store{tiny};
  hub.intercept("model.safetensors", 302, "",
                "Location: " + store.endpoint() + "/x/model.safetensors\r\n");
  expectWholeDownload();
  EXPECT_THAT(hub.requests(), withToken);
  EXPECT_THAT(store.requests(),
              testing::AllOf(testing::Not(testing::IsEmpty()), testing::Not(withToken)));
}

TEST_F(Downloads, OfflineTakesHuggingFacesCacheAndAsksNobody) {
  const Environment offline{{"HF_HUB_OFFLINE", "1"}};
  EXPECT_THAT(failureOf(), HasSubstr("HF_HUB_OFFLINE"));
  writeTinyEncoder(folder / "hub/models--tests--Tiny/snapshots/abc");
  folder.write("hub/models--tests--Tiny/refs/main", "abc");
  expectWholeDownload();
  EXPECT_THAT(hub.requests(), testing::IsEmpty());
}

TEST_F(Downloads, TheyGoThroughAProxy) {
  const MockHub proxy(tiny);
  const Environment proxied{{"no_proxy", "other"}, {"http_proxy", proxy.endpoint()}};
  failureOf();
  EXPECT_THAT(proxy.requests().at(0), HasSubstr("GET " + hub.endpoint()));
  EXPECT_THAT(hub.requests(), testing::IsEmpty());
}

TEST_F(Downloads, OneThatWasDamagedLaterIsRefusedAndFetchedAgain) {
  expectWholeDownload();
  std::filesystem::resize_file(*findEncoder(kName) / "vocab.txt", 100);
  EXPECT_THAT(refusalOf([] { locateEncoder(kName); }), HasSubstr("has changed since"));
  expectWholeDownload();
}

}  // namespace
}  // namespace attune::test
