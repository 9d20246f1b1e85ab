// SPDX-License-Identifier: MIT
#include "core/grading/evaluation.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace netdojo {
namespace {

/// Enough work per batch that threads rarely meet at the lock.
constexpr std::size_t kTicksPerBatch = 4000;

struct Batch {
    /// Only the first `logs.size()` are finished. The others keep their memory for the next use.
    std::vector<EpisodeResult> results;
    std::vector<EpisodeLogPtr> logs;
};

/// Puts batches back into the order of their seeds.
class OrderedSink
{
public:
    explicit OrderedSink(const EpisodeSink& sink) : m_sink(sink) {}

    /// Takes a batch, and returns a spent one to fill again.
    Batch exchange(std::size_t number, Batch batch)
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.emplace(number, std::move(batch));
        while (!m_waiting.empty() && m_waiting.begin()->first == m_next) {
            deliverFirst();
            ++m_next;
        }
        if (m_spent.empty()) {
            return {};
        }
        Batch spent = std::move(m_spent.back());
        m_spent.pop_back();
        return spent;
    }

    /// Delivers what finished behind a gap.
    void flush()
    {
        while (!m_waiting.empty()) {
            deliverFirst();
        }
    }

private:
    void deliverFirst()
    {
        Batch batch = std::move(m_waiting.extract(m_waiting.begin()).mapped());
        for (std::size_t index = 0; index < batch.logs.size(); ++index) {
            m_sink(batch.results[index], batch.logs[index]);
        }
        batch.logs.clear();
        m_spent.push_back(std::move(batch));
    }

    const EpisodeSink& m_sink;
    std::mutex m_mutex;
    std::map<std::size_t, Batch> m_waiting;
    std::vector<Batch> m_spent;
    std::size_t m_next = 0;
};

} // namespace

void playEpisodes(const Task& task, const AgentSpec& agent, std::span<const Seed> seeds,
                  const EvaluationOptions& options, const Control& control, const EpisodeSink& sink)
{
    const std::size_t evenShare = seeds.size() / (8 * options.threads);
    const std::size_t batchSize =
        options.episodeByEpisode ? 1 : task.episodesFor(kTicksPerBatch, 1, std::max<std::size_t>(1, evenShare));
    const std::size_t batchCount = (seeds.size() + batchSize - 1) / batchSize;

    OrderedSink ordered(sink);
    std::atomic<std::size_t> nextBatch = 0;
    Control work(&control);
    const auto playBatches = [&] {
        Player player(task, agent);
        Batch batch;
        for (std::size_t number = nextBatch++; number < batchCount && !work.stopped(); number = nextBatch++) {
            batch.results.resize(batchSize);
            const std::size_t first = number * batchSize;
            for (std::size_t index = first; index < std::min(seeds.size(), first + batchSize); ++index) {
                auto log = index < options.loggedEpisodes ? std::make_shared<EpisodeLog>() : nullptr;
                if (!player.play(seeds[index], work, batch.results[index - first], log.get())) {
                    break;
                }
                batch.logs.push_back(std::move(log));
            }
            batch = ordered.exchange(number, std::move(batch));
        }
    };

    try {
        runOnThreads(std::min(options.threads, batchCount), [&] {
            try {
                playBatches();
            } catch (...) {
                work.stop();
                throw;
            }
        });
    } catch (...) {
        ordered.flush();
        throw;
    }
    ordered.flush();
}

Results evaluate(const Task& task, const AgentSpec& agent, std::span<const Seed> seeds, std::size_t threads,
                 const Control& control)
{
    Results results(task, agent);
    playEpisodes(task, agent, seeds, {threads}, control,
                 [&](const EpisodeResult& episode, const EpisodeLogPtr&) { results.add(episode); });
    return results;
}

} // namespace netdojo
