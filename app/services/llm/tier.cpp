// SPDX-License-Identifier: MIT
#include "app/services/llm/tier.h"

#include "app/services/application.h"
#include "app/services/llm/keys.h"
#include "app/services/llm/reply_cache.h"

#include <thread>

namespace netdojo {
namespace {

using Clock = TierHealth::Clock;

constexpr double kFirstBackoffSeconds = 0.25;
constexpr double kLongestBackoffSeconds = 8;

/// Ollama loads a model on its first request, and abandons the load if we hang up.
constexpr double kColdStartFactor = 3;

bool modelSpoke(const ModelReply& reply)
{
    return reply.kind == ModelReply::Kind::Answered || reply.kind == ModelReply::Kind::Unusable;
}

} // namespace

Tier::Tier(TierSettings tier, ModelSettings settings, const Prompt& prompt, Strings secrets)
    : m_tier(std::move(tier)), m_settings(std::move(settings)), m_actionNames(prompt.actionNames()),
      m_secrets(std::move(secrets)), m_firstForm(m_tier, m_settings, prompt), m_form(m_firstForm)
{
}

Consultation Tier::consult(const std::string& userMessage, const std::function<bool()>& cancelled)
{
    Consultation record;
    const std::string cacheKey = m_settings.cache ? m_firstForm.body(userMessage) : "";
    if (const auto cached = m_settings.cache ? cachedReply(m_tier.url, cacheKey) : std::nullopt;
        cached && cached->answer.choice < m_actionNames.size()) {
        return {*cached, true, {.cachedReplies = 1}};
    }

    std::unique_lock lock(m_mutex);
    const auto admission = m_health.admit(Clock::now());
    if (admission == TierHealth::Admission::Skip) {
        record.reply.problem = m_health.reason();
        return record;
    }
    lock.unlock();
    record.asked = true;
    record.reply = askUntilSettled(userMessage, admission == TierHealth::Admission::Trial ? 0 : m_settings.retries,
                                   cancelled, record);
    if (m_settings.cache && modelSpoke(record.reply)) {
        cacheReply(m_tier.url, cacheKey, record.reply);
    }
    lock.lock();
    m_health.record(record.reply, admission, Clock::now());
    return record;
}

ModelReply Tier::askUntilSettled(const std::string& userMessage, int retries, const std::function<bool()>& cancelled,
                                 Consultation& record)
{
    for (double backoff = kFirstBackoffSeconds;;) {
        waitForTurn(cancelled);
        std::unique_lock lock(m_mutex);
        const std::string body = m_form.body(userMessage);
        record.changes = m_form.changes();
        lock.unlock();

        ModelReply reply = send(body, cancelled, record.usage);

        lock.lock();
        // Another thread may have changed the form while this request was under way.
        if (reply.kind == ModelReply::Kind::Rejected &&
            (m_form.changes() != record.changes || m_form.adapt(reply.rejection))) {
            continue;
        }
        const bool again = reply.kind == ModelReply::Kind::Retry && retries-- > 0;
        if (reply.kind == ModelReply::Kind::Retry && (again || reply.retryAfterSeconds)) {
            const std::chrono::duration<double> wait(reply.retryAfterSeconds.value_or(backoff));
            m_health.holdUntil(Clock::now() + std::chrono::duration_cast<Clock::duration>(wait));
            backoff = std::min(2 * backoff, kLongestBackoffSeconds);
        }
        if (!again) {
            return reply;
        }
    }
}

void Tier::waitForTurn(const std::function<bool()>& cancelled)
{
    const auto held = [this] {
        const std::scoped_lock lock(m_mutex);
        return Clock::now() < m_health.notBefore();
    };
    while (held() && !cancelled()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

ModelReply Tier::send(const std::string& body, const std::function<bool()>& cancelled, Usage& usage)
{
    if (cancelled()) {
        return {};
    }
    const bool isOllama = m_tier.kind == TierKind::Ollama;
    std::unique_lock lock(m_mutex);
    if (const int cap = m_settings.callCap(m_tier); cap > 0 && m_calls >= cap) {
        throw CapReached(tr("Reached the cap of {} calls to {}. Raise the cap to go on.", cap, m_tier.model));
    }
    if (const int cap = m_settings.tokenCap(m_tier); cap > 0 && m_tokens >= cap) {
        throw CapReached(tr("Reached the cap of {} tokens for {}. Raise the cap to go on.", cap, m_tier.model));
    }
    ++m_calls;
    const double deadline = m_settings.deadlineSeconds * (isOllama && !m_hasReplied ? kColdStartFactor : 1);
    lock.unlock();

    const auto started = Clock::now();
    const HttpRequest request{m_tier.url + (isOllama ? "/api/chat" : "/chat/completions"), body, m_secrets.front(),
                              deadline, m_tier.isLoopback()};
    ModelReply reply = readReply(sendHttp(request, cancelled), m_actionNames);
    scrub(reply);
    ++usage.calls;
    usage.secondsWaited += std::chrono::duration<double>(Clock::now() - started).count();
    if (modelSpoke(reply)) {
        usage.promptTokens += static_cast<std::uint64_t>(reply.promptTokens.value_or(0));
        usage.completionTokens += static_cast<std::uint64_t>(reply.completionTokens.value_or(0));
        usage.uncountedReplies += reply.promptTokens && reply.completionTokens ? 0 : 1;
        lock.lock();
        m_hasReplied = true;
        m_tokens +=
            reply.promptTokens.value_or(roughTokens(body)) + reply.completionTokens.value_or(roughTokens(reply.text));
    }
    return reply;
}

void Tier::scrub(ModelReply& reply) const
{
    // Keys go first: cutting could leave half of one that no longer matches.
    const auto clean = [this](std::string& text, qsizetype longest) {
        text = qstr(withoutKeys(text, m_secrets)).left(longest).toStdString();
    };
    clean(reply.text, 20'000);
    clean(reply.answer.reason, 1000);
    for (std::string* text :
         {&reply.model, &reply.provider, &reply.finishReason, &reply.problem, &reply.serverMessage}) {
        clean(*text, 300);
    }
}

} // namespace netdojo
