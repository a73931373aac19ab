#include "app/cli/signals.h"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

namespace attune::cli {
namespace {

using namespace std::chrono_literals;

sem_t signalled;
sem_t hungUp;
std::atomic<int> firstSignal = 0;
std::atomic<int> lastSignal = 0;

// Never destroyed: the watching thread may use it while the program exits.
std::stop_source& source() {
  static auto* const stop = new std::stop_source;
  return *stop;
}

extern "C" void onSignal(int number) {
  int none = 0;
  firstSignal.compare_exchange_strong(none, number);
  lastSignal = number;
  sem_post(&signalled);
}

extern "C" void onHangUp(int /*number*/) {
  sem_post(&hungUp);
}

void waitForSignal() {
  while (sem_wait(&signalled) != 0) {
  }
}

// A handler may do almost nothing, so a thread does the rest.
void watch(bool waitForWork) {
  waitForSignal();
  source().request_stop();
  // Some senders, such as timeout(1), deliver one signal twice.
  std::this_thread::sleep_for(500ms);
  while (sem_trywait(&signalled) == 0) {
  }
  if (waitForWork) {
    do {
      waitForSignal();
    } while (lastSignal != SIGINT);
  }
  _exit(130);
}

}  // namespace

void watchSignals(bool waitForWork) {
  sem_init(&signalled, 0, 0);
  struct sigaction action{};
  action.sa_handler = onSignal;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM, SIGUSR1}) sigaction(number, &action, nullptr);
  struct sigaction hangUp{};
  sigaction(SIGHUP, nullptr, &hangUp);
  if (hangUp.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup ignores it

  // A file size limit, or a closed pipe for the progress, must not kill a run.
  std::signal(SIGXFSZ, SIG_IGN);
  if (waitForWork) std::signal(SIGPIPE, SIG_IGN);
  std::thread(watch, waitForWork).detach();
}

std::stop_token interruption() {
  return source().get_token();
}

void catchHangUps() {
  sem_init(&hungUp, 0, 0);
  std::signal(SIGHUP, onHangUp);
}

bool waitForHangUp() {
  const std::stop_callback wake(interruption(), [] { sem_post(&hungUp); });
  while (sem_wait(&hungUp) != 0) {
  }
  while (sem_trywait(&hungUp) == 0) {  // several that came during a reload ask for one more
  }
  return !interruption().stop_requested();
}

bool warnedOfTimeLimit() {
  return firstSignal == SIGUSR1;
}

}  // namespace attune::cli
