"""Plays one episode with the OpenHands SDK, for src/agents/openhands.ts.

Both sides write one JSON value a line. The first line in is the `Setup`. Whenever the agent stops on plain text, the
next line in is the user's next message. The model is behind Remit's relay, which sees its words, usage and errors.
"""

import gc
import json
import os
import sys
from dataclasses import dataclass
from typing import Literal

# Libraries print, so reports get the real standard output to themselves before any is imported.
REPORTS = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)

# The objects that the SDK's modules make stay in use, so searching them for garbage only slows the start.
gc.disable()

from openhands.sdk import LLM, Agent, BaseConversation, Event, LocalConversation, TextContent  # noqa: E402
from openhands.sdk.conversation.state import ConversationExecutionStatus  # noqa: E402
from openhands.sdk.event import ActionEvent, MessageEvent  # noqa: E402
from openhands.sdk.event.conversation_error import ConversationErrorEvent  # noqa: E402
from openhands.sdk.llm import message  # noqa: E402
from openhands.sdk.mcp.config import MCPServer  # noqa: E402
from pydantic import SecretStr  # noqa: E402

gc.freeze()
gc.enable()

MAX_EMPTY_REPLIES = 2

# The SDK cuts a result at 50,000 characters, and has no setting for that. The model must get what the ledger has.
vars(message)["DEFAULT_TEXT_CONTENT_LIMIT"] = sys.maxsize


@dataclass
class Setup:
    url: str
    model: str
    api: Literal["chat", "responses"]
    key: str
    base_url: str
    timeout: int
    effort: str | None
    system_prompt: str | None
    max_turns: int
    prompt: str


def report(kind: str, **fields: object) -> None:
    REPORTS.write(json.dumps({"type": kind, **fields}) + "\n")
    REPORTS.flush()


def make_agent(setup: Setup) -> Agent:
    llm = LLM(
        model=setup.model,
        api_mode=setup.api,
        api_key=SecretStr(setup.key),
        base_url=setup.base_url,
        timeout=setup.timeout,
        num_retries=0,
    )
    if setup.effort is not None:
        llm = llm.model_copy(update={"reasoning_effort": setup.effort})
    return Agent(
        llm=llm,
        tools=[],
        include_default_tools=[],
        mcp_config={"workspace": MCPServer(url=setup.url, transport="http")},
        system_prompt=setup.system_prompt,
    )


class Driver:
    def __init__(self, setup: Setup) -> None:
        self.empty_replies = 0
        self.failure: ConversationErrorEvent | None = None
        self.conversation = LocalConversation(
            agent=make_agent(setup),
            workspace=os.getcwd(),
            callbacks=[self.see],
            max_iteration_per_run=setup.max_turns,
            visualizer=None,
        )
        # A decorator hides the types of these methods on the subclass.
        self.controls: BaseConversation = self.conversation

    def see(self, event: Event) -> None:
        report("event", event=event.model_dump(mode="json", exclude_none=True))
        if isinstance(event, ConversationErrorEvent):
            self.failure = event
        elif isinstance(event, ActionEvent):
            self.empty_replies = 0
        elif isinstance(event, MessageEvent) and event.source == "agent":
            has_text = any(isinstance(part, TextContent) and part.text.strip() for part in event.llm_message.content)
            self.empty_replies = 0 if has_text else self.empty_replies + 1
        if self.empty_replies >= MAX_EMPTY_REPLIES:
            # The SDK would ask again until its turns ran out, which would be graded as the agent's own failure.
            self.empty_replies = 0
            self.conversation.state.execution_status = ConversationExecutionStatus.FINISHED

    def play(self, prompt: str) -> None:
        self.controls.send_message(prompt)
        while self.run() and (line := sys.stdin.readline()):
            self.controls.send_message(json.loads(line))

    def run(self) -> bool:
        """Runs until the agent stops, and says whether it can go on."""
        self.controls.run()
        status = self.conversation.state.execution_status
        if status == ConversationExecutionStatus.FINISHED:
            report("stopped")
            return True
        if status == ConversationExecutionStatus.STUCK or (
            self.failure and self.failure.code == "MaxIterationsReached"
        ):
            report("step-limit")
        else:
            report("error", message=self.failure.detail if self.failure else f"It stopped as {status}.")
        return False


def main() -> None:
    setup = Setup(**json.loads(sys.stdin.readline()))
    try:
        Driver(setup).play(setup.prompt)
    except Exception as error:
        report("error", message=str(error.__cause__ or error))


if __name__ == "__main__":
    main()
