import type { ReactElement, ReactNode } from 'react';
import { I18nProvider, Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';
import { useLanguage } from '../language/useLanguage';

interface TabsProps<Id extends string> {
  label: string;
  tabs: { id: Id; label: ReactNode; content: ReactNode }[];
  /** Leave out to let the tabs remember the choice themselves. */
  selected?: Id;
  onSelect?(id: Id): void;
}

export function Tabs<Id extends string>({ label, tabs, selected, onSelect }: TabsProps<Id>): ReactElement {
  // The arrow keys follow the page's direction, not that of the browser's own language.
  const language = useLanguage();
  return (
    <I18nProvider locale={language}>
      {' '}
      <AriaTabs selectedKey={selected} onSelectionChange={(id) => onSelect?.(id as Id)}>
        <TabList className="tab-list" aria-label={label}>
          {tabs.map((tab) => (
            <Tab key={tab.id} id={tab.id} className="tab">
              {tab.label}
            </Tab>
          ))}
        </TabList>
        {tabs.map((tab) => (
          <TabPanel key={tab.id} id={tab.id} className="tab-panel">
            {tab.content}
          </TabPanel>
        ))}
      </AriaTabs>
    </I18nProvider>
  );
}
