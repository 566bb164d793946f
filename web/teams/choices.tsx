import { Checkbox, CheckboxGroup, FormControl, Select } from '@primer/react';

interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
  disabled?: boolean;
}

interface Props<Value, Chosen> {
  label: string;
  options: Option<Value>[];
  value: Chosen;
  onChange: (value: Chosen) => void;
}

export function OneOf<Value extends string>({ label, options, value, onChange }: Props<Value, Value>) {
  const hint = options.find((option) => option.value === value)?.hint;
  return (
    <FormControl>
      <FormControl.Label>{label}</FormControl.Label>
      <Select block value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map((option) => (
          <Select.Option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </Select.Option>
        ))}
      </Select>
      {hint && <FormControl.Caption>{hint}</FormControl.Caption>}
    </FormControl>
  );
}

export function SomeOf<Value extends string>({ label, options, value, onChange }: Props<Value, Value[]>) {
  const set = (changed: Value, isOn: boolean) =>
    onChange(options.map((option) => option.value).filter((each) => (each === changed ? isOn : value.includes(each))));
  return (
    <CheckboxGroup>
      <CheckboxGroup.Label>{label}</CheckboxGroup.Label>
      {options.map((option) => (
        <FormControl key={option.value} disabled={option.disabled}>
          <Checkbox
            value={option.value}
            checked={value.includes(option.value)}
            onChange={({ target }) => set(option.value, target.checked)}
          />
          <FormControl.Label>{option.label}</FormControl.Label>
          {option.hint && <FormControl.Caption>{option.hint}</FormControl.Caption>}
        </FormControl>
      ))}
    </CheckboxGroup>
  );
}
