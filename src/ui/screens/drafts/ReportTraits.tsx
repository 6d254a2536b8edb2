import type { ReactElement } from 'react';
import { TRAITS, type Trait } from '../../../engine/scales';
import { oneDecimal } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { feedback } from '../../shared/messages/feedback';

const words = feedback.traits;

/** A table, since a chart that is measured on the screen does not fit itself to the paper. */
export function ReportTraits({ traits }: { traits: Record<Trait, number> }): ReactElement {
  return (
    <section className="stack tight">
      <h2>{t(words.title)}</h2>
      <table className="report-traits small">
        <tbody>
          {TRAITS.map((trait) => (
            <tr key={trait}>
              <th scope="row">{t(words.names[trait])}</th>
              <td>{oneDecimal(traits[trait])}/5</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
