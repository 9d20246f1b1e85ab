// SPDX-License-Identifier: MIT
#include "app/services/llm/model_reply.h"

#include "app/services/application.h"
#include "core/base/json.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

namespace netdojo {
namespace {

using Kind = ModelReply::Kind;

constexpr double kLongestWaitSeconds = 120;

/// Servers put anything anywhere, so a missing or mistyped step gives null rather than an error.
const Json& dig(const Json& json, std::initializer_list<const char*> path)
{
    static const Json missing;
    const Json* node = &json;
    for (const char* key : path) {
        node = node->is_array() && !node->empty() ? &node->front() : node;
        const auto found = node->find(key);
        if (found == node->end()) {
            return missing;
        }
        node = &*found;
    }
    return *node;
}

std::string textOf(const Json& json)
{
    return json.is_string() ? json.get<std::string>() : "";
}

std::optional<std::int64_t> countOf(const Json& first, const Json& second)
{
    const Json& count = first.is_number_unsigned() ? first : second;
    return count.is_number_unsigned() && count <= 1'000'000'000 ? std::optional(count.get<std::int64_t>())
                                                                : std::nullopt;
}

std::optional<double> retryAfter(const HttpResult& result)
{
    const auto header = [&](const char* name) { return result.headers.contains(name) ? result.headers.at(name) : ""; };
    if (const auto milliseconds = parseNumber(header("retry-after-ms"))) {
        return std::max(0.0, *milliseconds / 1000);
    }
    if (const auto seconds = parseNumber(header("retry-after"))) {
        return std::max(0.0, *seconds);
    }
    // Qt reads this format only with a numeric zone.
    const auto dateIn = [&](const char* name) {
        return QDateTime::fromString(qstr(header(name)).replace("GMT", "+0000"), Qt::RFC2822Date);
    };
    if (!dateIn("retry-after").isValid()) {
        return std::nullopt;
    }
    const QDateTime now = dateIn("date").isValid() ? dateIn("date") : QDateTime::currentDateTimeUtc();
    return std::max(0.0, static_cast<double>(now.secsTo(dateIn("retry-after"))));
}

std::pair<Kind, std::string> judgeStatus(int status, bool outOfCredit)
{
    if (status >= 300 && status < 400) {
        return {
            Kind::GiveUp,
            trLater("The server redirects elsewhere, and a key never follows a redirect. Enter the final address.")};
    }
    if (outOfCredit) {
        return {Kind::GiveUp, trLater("The account has no credit or quota left.")};
    }
    switch (status) {
    case 400:
    case 422:
        return {Kind::Rejected, trLater("The server refused the request.")};
    case 401:
        return {Kind::GiveUp, trLater("The server wants a valid API key.")};
    case 403:
        return {Kind::Failed, trLater("The server denied permission for this model or prompt.")};
    case 404:
        return {Kind::GiveUp,
                trLater("The server has no such model or path. Check both; Ollama needs \"ollama pull\" first.")};
    case 410:
        return {Kind::GiveUp, trLater("This address has been retired.")};
    case 402:
    case 429:
        return {Kind::Retry, trLater("The server is limiting the rate of requests.")};
    default:
        return {status == 408 || status == 409 || status >= 500 ? Kind::Retry : Kind::GiveUp,
                trLater("The server reported an error.")};
    }
}

ModelReply readFailure(const HttpResult& result, const Json& body, const Json& error)
{
    // Routers report a provider's failure with status 200, and its real status inside.
    const Json& code = dig(error, {"code"});
    const int inner = code.is_number_integer() && code >= 400 && code < 600 ? code.get<int>() : 500;
    const int status = result.status < 300 ? inner : result.status;

    ModelReply reply;
    reply.retryAfterSeconds = retryAfter(result);
    const std::string marks = toText(error);
    const auto mentions = [&](const char* mark) { return marks.find(mark) != std::string::npos; };
    const bool outOfCredit = (status == 402 && !reply.retryAfterSeconds) || mentions("insufficient_quota") ||
                             mentions("credit_balance_exhausted") || mentions("free-models-per-day");
    std::tie(reply.kind, reply.problem) = judgeStatus(status, outOfCredit);
    if (reply.kind == Kind::Retry && reply.retryAfterSeconds > kLongestWaitSeconds) {
        reply.kind = Kind::GiveUp;
        reply.problem = trLater("The server asks for a wait of more than {} seconds.", kLongestWaitSeconds);
    } else if (reply.kind == Kind::Retry && result.headers.contains("x-should-retry") &&
               result.headers.at("x-should-retry") == "false") {
        reply.kind = Kind::Failed;
    }
    reply.problem += fmt::format(" (HTTP {})", status);
    for (const Json* place : {&dig(error, {"metadata", "raw"}), &dig(error, {"message"}), &error,
                              &dig(body, {"detail", "msg"}), &dig(body, {"message"})}) {
        reply.serverMessage = reply.serverMessage.empty() ? textOf(*place) : reply.serverMessage;
    }
    const std::string parameter = textOf(dig(error, {"param"}));
    reply.rejection = parameter.empty() ? result.body : parameter;
    return reply;
}

std::string contentOf(const Json& message)
{
    const Json& content = dig(message, {"content"});
    std::string text = textOf(content);
    for (const Json& part : content.is_array() ? content : Json::array()) {
        text += dig(part, {"type"}) == "text" ? textOf(dig(part, {"text"})) : "";
    }
    return text;
}

void readMessage(const Json& message, const Strings& actionNames, ModelReply& reply)
{
    const bool cutOff = reply.finishReason == "length";
    reply.text = contentOf(message);
    auto answer = readAnswer(reply.text, actionNames, cutOff);
    if (const Json& calls = dig(message, {"tool_calls"}); calls.is_array() && !calls.empty()) {
        const Json& arguments = dig(calls, {"function", "arguments"});
        const std::string call = arguments.is_string() ? textOf(arguments) : toText(arguments);
        const auto called = readAnswer(call, actionNames, cutOff);
        const bool single = calls.size() == 1 && called && (!answer || answer->choice == called->choice);
        answer = single ? called : std::nullopt;
        reply.text += call;
    }

    reply.kind = Kind::Unusable;
    if (const std::string refusal = textOf(dig(message, {"refusal"}));
        !refusal.empty() || reply.finishReason == "content_filter") {
        reply.text += refusal;
        reply.problem = trLater("The model refused to answer.");
    } else if (answer) {
        reply.kind = Kind::Answered;
        reply.answer = *answer;
    } else {
        reply.problem =
            cutOff ? trLater("The reply was cut off, perhaps because the model thinks first. Allow more reply tokens.")
                   : trLater("The reply holds no single readable action.");
    }
}

ModelReply failure(Kind kind, const std::string& problem)
{
    return {.kind = kind, .problem = problem};
}

} // namespace

ModelReply readReply(const HttpResult& result, const Strings& actionNames)
{
    switch (result.ending) {
    case HttpResult::Ending::Broken:
        return failure(Kind::Retry,
                       trLater("Cannot reach the server: {}. Is it running at this address?", result.error));
    case HttpResult::Ending::TimedOut:
        return failure(Kind::TimedOut, trLater("The server did not finish its reply before the deadline."));
    case HttpResult::Ending::TooLarge:
        return failure(Kind::Failed,
                       trLater("The reply is larger than the limit of {} MB.", kMaxReplyBytes / 1'000'000));
    case HttpResult::Ending::Cancelled:
        return failure(Kind::Failed, trLater("Stopped."));
    case HttpResult::Ending::Complete:
        break;
    }

    Json body;
    try {
        body = parseJson(result.body);
    } catch (const InputError&) {
        body = nullptr;
    }
    const Json& error = dig(body, {"error"}).is_null() ? dig(body, {"choices", "error"}) : dig(body, {"error"});
    if (result.status >= 300 || !error.is_null() || dig(body, {"choices", "finish_reason"}) == "error") {
        return readFailure(result, body, error);
    }
    const Json& message = body.contains("choices") ? dig(body, {"choices", "message"}) : dig(body, {"message"});
    if (!message.is_object() || dig(body, {"done"}) == false) {
        return failure(Kind::Retry, trLater("The server's reply is not a chat completion. Check the address."));
    }

    ModelReply reply;
    reply.model = textOf(dig(body, {"model"}));
    reply.provider = textOf(dig(body, {"provider"}));
    reply.finishReason = textOf(dig(body, {"choices", "finish_reason"})) + textOf(dig(body, {"done_reason"}));
    reply.promptTokens = countOf(dig(body, {"usage", "prompt_tokens"}), dig(body, {"prompt_eval_count"}));
    reply.completionTokens = countOf(dig(body, {"usage", "completion_tokens"}), dig(body, {"eval_count"}));
    readMessage(message, actionNames, reply);
    return reply;
}

} // namespace netdojo
