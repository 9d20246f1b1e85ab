// SPDX-License-Identifier: MIT
#include "app/services/llm/http.h"

#include "app/services/application.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThreadStorage>
#include <QTimer>

namespace netdojo {
namespace {

/// A manager per thread keeps its connection alive, and escapes Qt's limit of six connections per host.
QNetworkAccessManager& threadsManager()
{
    static QThreadStorage<QNetworkAccessManager*> managers;
    if (!managers.hasLocalData()) {
        managers.setLocalData(new QNetworkAccessManager);
    }
    return *managers.localData();
}

std::unique_ptr<QNetworkReply> beginExchange(const HttpRequest& source)
{
    QNetworkRequest request(QUrl(qstr(source.url)));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    request.setHeader(QNetworkRequest::UserAgentHeader, "NetDojo");
    if (!source.key.empty()) {
        request.setRawHeader("Authorization", QByteArray::fromStdString("Bearer " + source.key));
    }
    QNetworkAccessManager& manager = threadsManager();
    manager.setProxy(source.direct ? QNetworkProxy::NoProxy : QNetworkProxy::DefaultProxy);
    if (source.body.empty()) {
        return std::unique_ptr<QNetworkReply>(manager.get(request));
    }
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    return std::unique_ptr<QNetworkReply>(manager.post(request, QByteArray::fromStdString(source.body)));
}

} // namespace

HttpResult sendHttp(const HttpRequest& request, const std::function<bool()>& cancelled)
{
    using enum HttpResult::Ending;
    HttpResult result;
    QEventLoop loop;
    const auto reply = beginExchange(request);
    reply->setReadBufferSize(kMaxReplyBytes);
    const auto endEarly = [&](HttpResult::Ending ending) {
        result.ending = ending;
        loop.quit();
    };

    // Qt's own time-out measures silence, which a server defeats by dripping whitespace.
    const QDeadlineTimer deadline(static_cast<qint64>(request.deadlineSeconds * 1000));
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (cancelled() || deadline.hasExpired()) {
            endEarly(cancelled() ? Cancelled : TimedOut);
        }
    });
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        result.body += reply->read(kMaxReplyBytes).toStdString();
        if (result.body.size() >= kMaxReplyBytes) {
            endEarly(TooLarge);
        }
    });
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    watch.start(20);
    loop.exec();

    result.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    for (const auto& [name, value] : reply->rawHeaderPairs()) {
        result.headers[name.toLower().toStdString()] = value.toStdString();
    }
    if (result.ending == Complete && result.status < 300 && reply->error() != QNetworkReply::NoError) {
        result.ending = Broken;
        result.error = reply->errorString().toStdString();
    }
    reply->disconnect();
    reply->abort();
    return result;
}

} // namespace netdojo
