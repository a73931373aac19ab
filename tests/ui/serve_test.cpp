#include <QDesktopServices>

#include <QTcpSocket>
#include <QUrl>

#include "tests/ui/window_fixture.h"
#include "ui/classify/classify_page.h"

namespace attune::ui {
namespace {

// Stands in for the browser.
class UrlCatcher : public QObject {
  Q_OBJECT

 public:
  UrlCatcher() { QDesktopServices::setUrlHandler("http", this, "take"); }
  ~UrlCatcher() override { QDesktopServices::unsetUrlHandler("http"); }
  Q_INVOKABLE void take(const QUrl& opened) { url = opened; }

  QByteArray get(const QByteArray& path) const {
    QTcpSocket socket;
    socket.connectToHost(url.host(), url.port());
    socket.write("GET " + path + " HTTP/1.0\r\nHost: localhost\r\n\r\n");
    socket.waitForConnected() && socket.waitForDisconnected();
    return socket.readAll();
  }

  QUrl url;
};

using Serving = WindowTest;

TEST_F(Serving, ClassifyServesTheModelThatItShowsUntilItIsToldToStop) {
  UrlCatcher browser;
  const auto linear = trainedRun("linear", {{"model", "linear"}});
  const auto network = trainedRun("network");
  openWindow();
  goTo("classify");
  EXPECT_FALSE(child<QAction>(window.get(), "serveModel")->isEnabled());
  find<ClassifyPage>()->openModel(linear);
  ASSERT_TRUE(eventually([&] { return find<ClassifyPage>()->model() != nullptr; }));
  press("serveModel");
  ASSERT_TRUE(eventually([&] { return !browser.url.isEmpty(); }));
  ASSERT_EQ(browser.url.host(), "127.0.0.1");
  EXPECT_TRUE(notice("serveNotice").contains(QString::number(browser.url.port())));
  EXPECT_TRUE(browser.get("/").contains("<textarea"));
  EXPECT_TRUE(browser.get("/info").contains(R"("model_id":"linear")"));

  find<ClassifyPage>()->openModel(network);
  EXPECT_TRUE(eventually([&] { return browser.get("/info").contains(R"("model_id":"avbc")"); }));
  press("serveModel");
  EXPECT_TRUE(eventually([&] { return browser.get("/health").isEmpty(); }));
}

}  // namespace
}  // namespace attune::ui

#include "serve_test.moc"
