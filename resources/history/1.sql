-- Tasks and agents as JSON, stored once however many runs share them.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    body TEXT NOT NULL
);

-- What the list of runs shows. It is narrow, so that listing never reads an episode.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    label TEXT,
    note TEXT,
    pinned INTEGER NOT NULL DEFAULT 0,
    deleted_at INTEGER,
    started_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    game TEXT NOT NULL,
    task_id TEXT,
    task_title TEXT,
    agent_id TEXT,
    agent_title TEXT,
    episodes INTEGER NOT NULL,
    planned_episodes INTEGER NOT NULL,
    score REAL,
    score_low REAL,
    score_high REAL,
    passed INTEGER NOT NULL,
    fallback_share REAL NOT NULL,
    task INTEGER NOT NULL REFERENCES documents,
    agent INTEGER NOT NULL REFERENCES documents
);

CREATE TABLE bodies (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    head TEXT NOT NULL,
    results BLOB NOT NULL
);

CREATE TABLE logs (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    decisions BLOB NOT NULL,
    UNIQUE (run, seed)
);
