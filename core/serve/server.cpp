#include "core/serve/server.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/io/system.h"
#include "core/language/language.h"
#include "core/predict/review_policy.h"
#include "core/serve/messages.h"
#include "core/serve/page.h"
#include "core/serve/requests.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

namespace say = messages::serve;
using nlohmann::json;

// The time that this takes does not tell where the two differ.
bool isSameSecret(std::string_view given, std::string_view secret) {
  std::size_t differences = given.size() ^ secret.size();
  for (std::size_t i = 0; i < given.size(); ++i)
    differences |= static_cast<unsigned char>(given[i] ^ secret[i % secret.size()]);
  return differences == 0;
}

Language languageAskedBy(HttpRequest& request) {
  const auto named = request.target.find("?lang=");
  const auto wish = named != std::string::npos ? request.target.substr(named + 6)
                                               : request.headers["accept-language"];
  return wish.starts_with("zh") ? Language::Chinese : Language::English;
}

// The first answer packs an encoder's weights, for which no request should wait.
std::shared_ptr<const Predictor> warmedUp(std::shared_ptr<const Predictor> model) {
  model->predict(std::vector<std::string>{"a"}, {.threads = 1});
  return model;
}

ServerOptions checkedOptions(ServerOptions options) {
  if (options.key.empty() && !isLoopback(options.http.host))
    throw InputError(say::needsKey, options.http.host);
  if (options.threads == 0) options.threads = std::max(1, usableCores());
  options.mostInBatch = std::min(options.mostInBatch, options.mostWaiting);
  return options;
}

}  // namespace

class ModelServer::Routes {
 public:
  Routes(std::shared_ptr<const Predictor> model, ServerOptions options)
      : options_(checkedOptions(std::move(options))),
        model_(warmedUp(std::move(model))),
        batcher_(std::in_place, options_.threads, options_.mostWaiting),
        http_(options_.http, {std::bind_front(&Routes::answer, this),
                              [this](int status) { return counted(refusalOf(status)); }}) {}

  ~Routes() {
    http_.finish();
    batcher_.reset();  // its threads respond through http_
  }

  std::string url() const { return http_.url(); }

  void reload(const std::function<std::shared_ptr<const Predictor>()>& open) try {
    auto fresh = warmedUp(open());
    const std::scoped_lock lock(mutex_);
    model_.swap(fresh);
    ++reloads_;
  } catch (const std::exception&) {
    const std::scoped_lock lock(mutex_);
    ++failedReloads_;
    throw;
  }

 private:
  std::shared_ptr<const Predictor> model() const {
    const std::scoped_lock lock(mutex_);
    return model_;
  }

  static HttpResponse responseTo(const RefusedRequest& refused) {
    const json body{{"error", refused.message().text()}, {"error_type", refused.kind}};
    return {refused.status, body.dump()};
  }

  HttpResponse refusalOf(int status) const {
    const LanguageScope scope(Language::English);
    const auto& limits = options_.http;
    const double seconds = std::chrono::duration<double>(limits.timeout).count();
    return responseTo({status, status == 429 || status == 504 ? "Overloaded" : "Validation",
                       status == 408   ? Message(say::cameTooSlowly, seconds)
                       : status == 413 ? Message(say::bodyTooLarge, limits.mostBodyBytes)
                       : status == 429 ? Message(say::tooManyConnections, limits.mostConnections)
                       : status == 504 ? Message(say::tookTooLong, seconds)
                                       : Message(say::notHttp)});
  }

  HttpResponse counted(HttpResponse response) {
    response.headers = {{"Cache-Control", "no-store"},
                        {"X-Content-Type-Options", "nosniff"},
                        {"Content-Security-Policy",
                         "default-src 'none'; script-src 'self'; connect-src 'self'; "
                         "style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"}};
    if (response.status == 401) response.headers["WWW-Authenticate"] = "Bearer";
    if (response.status == 429) response.headers["Retry-After"] = "1";
    const std::scoped_lock lock(mutex_);
    ++responses_[response.status];
    return response;
  }

  // A foreign page reaches loopback by its own Origin, or by a name of its own that it has made to
  // point here. A key stops the second, and then a proxy may use any name.
  void checkCaller(HttpRequest& request) const {
    const auto& host = request.headers["host"];
    const auto& origin = request.headers["origin"];
    const auto name = host.ends_with(']') ? host : host.substr(0, host.rfind(':'));
    if (options_.key.empty() && !isLoopback(name))
      throw RefusedRequest(403, "Forbidden", Message(say::foreignHost));
    if (!origin.empty() && origin != "http://" + host && origin != "https://" + host)
      throw RefusedRequest(403, "Forbidden", Message(say::foreignOrigin));
  }

  void checkKey(HttpRequest& request) const {
    const std::string_view given = request.headers["authorization"];
    if (!options_.key.empty() &&
        !(startsWithAnyCase(given, "bearer ") && isSameSecret(trim(given.substr(7)), options_.key)))
      throw RefusedRequest(401, "Unauthorized", Message(say::wrongKey));
  }

  void answer(HttpRequest request, const HttpServer::Respond& toClient) {
    const auto respond = [this, toClient](HttpResponse response) {
      toClient(counted(std::move(response)));
    };
    const auto language = languageAskedBy(request);
    const LanguageScope scope(language);
    try {
      checkCaller(request);
      const auto route = request.method + ' ' + request.target.substr(0, request.target.find('?'));
      if (route == "GET /") return respond({200, servedPage(language), "text/html; charset=utf-8"});
      if (route == "GET /page.js") return respond({200, servedScript(), "text/javascript"});
      if (route == "GET /health") return respond({200, "{}"});
      checkKey(request);
      if (route == "GET /info") return respond({200, info()});
      if (route == "GET /metrics") return respond({200, metrics(), "text/plain; version=0.0.4"});
      if (route != "POST /predict" && route != "POST /" && route != "POST /classify")
        throw RefusedRequest(404, "Validation", Message(say::noSuchRoute));
      submit(route == "POST /classify" ? readClassifyRequest(request.body)
                                       : readPredictRequest(request.body, route == "POST /"),
             request.abandoned, language, respond);
    } catch (const RefusedRequest& refused) {
      respond(responseTo(refused));
    } catch (const std::exception&) {
      respond(responseTo({500, "Backend", Message(say::failed)}));
    }
  }

  void submit(TextsRequest asked, const std::stop_token& abandoned, Language language,
              const HttpServer::Respond& respond) {
    if (asked.texts.size() > options_.mostInBatch)
      throw RefusedRequest(413, "Validation",
                           Message(say::batchTooLarge, asked.texts.size(), options_.mostInBatch));
    const auto done = [write = asked.writeAnswer, language, respond](const PredictionOrder& order) {
      const LanguageScope scope(language);
      try {
        if (order.failed) throw Error(say::failed);
        respond({200, write(order)});
      } catch (const std::exception&) {
        respond(responseTo({500, "Backend", Message(say::failed)}));
      }
    };
    if (!batcher_->submit({model(), std::move(asked.texts), asked.explain, abandoned, done}))
      throw RefusedRequest(429, "Overloaded", Message(say::queueFull, options_.mostWaiting));
  }

  // The first keys are those of text-embeddings-inference.
  std::string info() const {
    const auto served = model();
    json labels;
    for (std::size_t id = 0; const auto& name : served->classes()) {
      labels["label2id"][name] = id;
      labels["id2label"][std::to_string(id++)] = name;
    }
    const auto& settings = served->settings();
    const auto* policy = served->reviewPolicy();
    std::vector<std::string> card;
    for (const auto& sentence : served->description()) card.push_back(sentence.text());
    return json{{"model_id", settings.text("model")},
                {"model_type", {{"classifier", labels}}},
                {"max_client_batch_size", options_.mostInBatch},
                {"max_concurrent_requests", options_.http.mostConnections},
                {"max_input_length", settings.integer("max_tokens")},
                {"auto_truncate", true},
                {"version", programVersion()},
                {"encoder", std::filesystem::path(settings.text("encoder")).filename().string()},
                {"classes", served->classes()},
                {"target", served->target().name()},
                {"card", card},
                {"review_policy", policy != nullptr ? toJson(*policy) : json()}}
        .dump(-1, ' ', false, json::error_handler_t::replace);
  }

  std::string metrics() const {
    const auto counts = batcher_->counts();
    const std::scoped_lock lock(mutex_);
    std::string text = "# TYPE attune_responses_total counter\n";
    for (const auto& [status, count] : responses_)
      text += fmt::format("attune_responses_total{{status=\"{}\"}} {}\n", status, count);
    const auto add = [&](std::string_view name, std::size_t value) {
      text += fmt::format("# TYPE attune_{0} {1}\nattune_{0} {2}\n", name,
                          name.ends_with("_total") ? "counter" : "gauge", value);
    };
    add("texts_total", counts.texts);
    add("batches_total", counts.batches);
    add("waiting_texts", counts.waiting);
    add("reloads_total", reloads_);
    add("failed_reloads_total", failedReloads_);
    return text;
  }

  const ServerOptions options_;
  mutable std::mutex mutex_;  // of the next four
  std::shared_ptr<const Predictor> model_;
  std::map<int, std::size_t> responses_;
  std::size_t reloads_ = 0;
  std::size_t failedReloads_ = 0;
  std::optional<Batcher> batcher_;
  HttpServer http_;
};

ModelServer::ModelServer(std::shared_ptr<const Predictor> model, ServerOptions options)
    : routes_(std::make_unique<Routes>(std::move(model), std::move(options))) {}

ModelServer::~ModelServer() = default;

std::string ModelServer::url() const {
  return routes_->url();
}

void ModelServer::reload(const std::function<std::shared_ptr<const Predictor>()>& open) {
  routes_->reload(open);
}

}  // namespace attune
