import { discard, type Unsent } from "../live/outbox";

/** Lists a phone's results that the organiser does not have yet, wherever its owner has gone since. */
export function UnsentResults({ unsent }: { unsent: Unsent[] }) {
  return (
    <>
      {unsent
        .filter(({ table }) => table !== undefined)
        .map((each) => (
          <section key={each.id} class="paper" role="status">
            <p>
              <b>{each.refusal ? "Not accepted." : "Waiting to be sent."}</b> {each.text}.
            </p>
            {each.refusal && (
              <>
                <p class="problem">{each.refusal} Tell the organiser.</p>
                <div class="phone-actions">
                  <button onClick={() => discard(each)}>I have told them</button>
                </div>
              </>
            )}
          </section>
        ))}
    </>
  );
}
